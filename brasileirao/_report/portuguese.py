"""Articles, plurals, lists, numbers and dates as a Brazilian sports desk writes them."""

from collections.abc import Iterable, Sized
from datetime import date, datetime
from zoneinfo import ZoneInfo

from brasileirao._knowledge.articles import load_articles
from brasileirao._text import fold
from brasileirao.items import Team

#: The press spells out the numbers from zero to ten.
_SPELLED = dict(enumerate(["zero", "um", "dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"]))
_FEMININE = {"um": "uma", "dois": "duas"}
_WEEKDAYS = ("segunda-feira", "terça-feira", "quarta-feira", "quinta-feira", "sexta-feira", "sábado", "domingo")
_MONTHS = (
    *("janeiro", "fevereiro", "março", "abril", "maio", "junho"),
    *("julho", "agosto", "setembro", "outubro", "novembro", "dezembro"),
)
#: A share is written in whole percents: the simulations are no more exact.
_ONE_PERCENT = 0.01


def number(value: float, signed: bool = False) -> str:
    """Write a figure.

    >>> number(-2.5), number(3.0, signed=True)
    ('−2,5', '+3')
    """
    written = str(value).removesuffix(".0").replace(".", ",").replace("-", "−")
    if signed and value > 0:
        return f"+{written}"
    return written


def spelled(value: float, feminine: bool = False) -> str:
    """Write a number for running text."""
    if value not in _SPELLED:
        return number(value)
    word = _SPELLED[int(value)]
    return _FEMININE.get(word, word) if feminine else word


def count(value: float, singular: str, plural: str = "", feminine: bool = False) -> str:
    """Write a number with its noun.

    >>> count(1, "ponto"), count(2, "rodada", feminine=True), count(11, "gol")
    ('um ponto', 'duas rodadas', '11 gols')
    """
    noun = plural or f"{singular}s"
    if value in (-1, 0, 1):
        noun = singular
    return f"{spelled(value, feminine)} {noun}"


def percent(share: float, less: str = "<", more: str = ">") -> str:
    """Write a share so that only what is settled reads as 0% or 100%.

    >>> [percent(share) for share in (0, 0.004, 0.25, 0.996, 1)]
    ['0%', '<1%', '25%', '>99%', '100%']
    """
    if 0 < share < _ONE_PERCENT:
        return f"{less}1%"
    if 1 - _ONE_PERCENT < share < 1:
        return f"{more}99%"
    return f"{share:.0%}"


def agree(subjects: Sized, singular: str, plural: str) -> str:
    """Choose the form of a verb for one subject or for several."""
    return singular if len(subjects) == 1 else plural


def join(parts: Iterable[str], conjunction: str = "e") -> str:
    """Give "a, b e c"."""
    *others, last = parts
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def name(team: Team) -> str:
    """Give a name as the page prints it, less a state that the club's usual name does without: "Flamengo - RJ"."""
    usual = team.canonical_name
    if usual and fold(team.name) == fold(f"{usual} {team.state}"):
        return usual
    return team.name


def article(team: Team) -> str:
    """Give "o", "a" or, for a club of unknown gender, nothing."""
    return load_articles().get(team.id or "", "")


def the(*teams: Team) -> str:
    """Give "a Chapecoense", or "Flamengo e Chapecoense": the press drops the articles in a list."""
    if len(teams) > 1:
        return join(map(name, teams))
    return f"{article(teams[0])} {name(teams[0])}".lstrip()


def subject(*teams: Team) -> str:
    """Give the same, to open a sentence. A name's own case is left alone."""
    if _has_article(teams):
        return capitalised(the(*teams))
    return the(*teams)


def of(*teams: Team) -> str:
    """Give "da Chapecoense", or "de Flamengo e Chapecoense"."""
    if _has_article(teams):
        return f"d{the(*teams)}"
    return f"de {the(*teams)}"


def _has_article(teams: tuple[Team, ...]) -> bool:
    return len(teams) == 1 and bool(article(teams[0]))


def in_brasilia(moment: str) -> datetime:
    """Read a moment in ISO 8601 that has a zone."""
    return datetime.fromisoformat(moment).astimezone(ZoneInfo("America/Sao_Paulo"))


def day_and_month(day: date) -> str:
    """Write a day in full.

    >>> day_and_month(date(2024, 12, 1))
    '1º de dezembro'
    """
    return f"{_day_of_month(day)} de {_MONTHS[day.month - 1]}"


def on_weekday(iso_day: str) -> str:
    """Say when a game is.

    >>> on_weekday("2024-12-04"), on_weekday("2024-12-01")
    ('na quarta-feira (4/12)', 'no domingo (1º/12)')
    """
    day = date.fromisoformat(iso_day)
    weekday = _WEEKDAYS[day.weekday()]
    preposition = "na" if weekday.endswith("feira") else "no"
    return f"{preposition} {weekday} ({_day_of_month(day)}/{day.month})"


def short_day(iso_day: str) -> str:
    """Write a day for a list of games.

    >>> short_day("2024-11-30")
    'sáb 30/11'
    """
    day = date.fromisoformat(iso_day)
    return f"{_WEEKDAYS[day.weekday()][:3]} {day:%d/%m}"


def _day_of_month(day: date) -> str:
    return "1º" if day.day == 1 else str(day.day)
