"""What is too large to be a real page. ``docs/reading.md`` states these to users."""

#: The largest page seen has 3 MB. This is far above it, and far below what would exhaust memory.
MAX_PAGE_BYTES = 64 * 1024 * 1024
#: libxml2's own limit, with its "huge" option. It drops the rest of a page that goes deeper.
MAX_NESTING = 2048
#: Wider than any league table, race-by-race grids included. Rows and spans are cut here.
MAX_COLUMNS = 120
#: With the columns, this bounds a table's cells.
MAX_TABLE_ROWS = 2000
