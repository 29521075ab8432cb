"""Games from many pages as one season, and the table that they make."""
