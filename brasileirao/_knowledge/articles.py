"""The Portuguese article that goes before each club's name."""

from functools import cache

from brasileirao._knowledge import files


class _ArticlesFile(files.Section):
    articles: dict[str, list[str]]


@cache
def load_articles() -> dict[str, str]:
    """Map a club's id to "o" or "a"."""
    data = files.read(files.shipped("articles.toml"), _ArticlesFile)
    return {club: article for article, clubs in data.articles.items() for club in clubs}
