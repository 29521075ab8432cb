"""Where to go next: links, their budget and rank, the scope, and the state of one search. No Scrapy here."""
