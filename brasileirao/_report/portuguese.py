"""Articles, plurals, lists, numbers and dates in Brazilian Portuguese."""

from collections.abc import Iterable, Sized
from datetime import datetime, timedelta, timezone

from brasileirao._knowledge.articles import load_articles
from brasileirao._text import fold
from brasileirao.items import Team

#: Brasília has had no summer time since 2019.
_BRASILIA = timezone(timedelta(hours=-3))


def number(value: float, signed: bool = False) -> str:
    written = str(int(value) if value == int(value) else value).replace(".", ",").replace("-", "−")
    return f"+{written}" if signed and value > 0 else written


def count(value: float, singular: str, plural: str = "") -> str:
    """Give "1 ponto", "0 pontos" or "2 pontos"."""
    return f"{number(value)} {singular if abs(value) == 1 else plural or f'{singular}s'}"


def agree(subjects: Sized, singular: str, plural: str) -> str:
    return singular if len(subjects) == 1 else plural


def join(parts: Iterable[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} e {last}" if others else last


def name(team: Team) -> str:
    """As the page prints it, less a state that the club's usual name does without: "Flamengo - RJ"."""
    usual = team.canonical_name
    return usual if usual and fold(team.name) == fold(f"{usual} {team.state}") else team.name


def the(*teams: Team) -> str:
    """Give "o Flamengo e a Chapecoense". A club of unknown gender goes without an article."""
    return join(f"{_article(team)} {name(team)}".lstrip() for team in teams)


def subject(*teams: Team) -> str:
    """The same, to open a sentence. A name's own case is left alone."""
    written = the(*teams)
    return written[0].upper() + written[1:] if _article(teams[0]) else written


def of(*teams: Team) -> str:
    """Give "do Flamengo e da Chapecoense"."""
    return join(f"d{_article(team) or 'e'} {name(team)}" for team in teams)


def when(moment: str) -> str:
    return f"{datetime.fromisoformat(moment).astimezone(_BRASILIA):%d/%m/%Y, às %Hh%M}"


def _article(team: Team) -> str:
    return load_articles().get(team.id or "", "")
