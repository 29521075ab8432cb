"""Tell what a table or a run of games is: its competition, its season and its clubs."""
