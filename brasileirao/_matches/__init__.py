"""From a page to its results and fixtures: tokens, cards, the headings over them, dates, and JSON records."""
