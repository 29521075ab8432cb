"""The spiders: one base that searches, and what each looks for on top of it."""
