"""What the person at the terminal reads. Text from a page is never taken for markup or for control codes."""
