"""An address with one number or date in it that can be varied: a round, a page, a month or a day."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from urllib.parse import urlsplit

from brasileirao._knowledge.paging import paging_words
from brasileirao._text import fold, uncamel


class Unit(IntEnum):
    """How much of a season one address gives. The lower it is, the fewer requests a season takes."""

    SEASON = 0
    PHASE = 1
    MONTH = 2
    ROUND = 3
    PAGE = 4
    #: A page that is asked for by how many games come before it.
    OFFSET = 5
    DAY = 6


@dataclass(frozen=True)
class Template:
    """An address without its number. The number of a day is its ``date.toordinal``."""

    before: str
    after: str
    unit: Unit
    #: How the number is written: "02" for two digits, or a day's ``strftime`` format.
    form: str = ""

    @property
    def family(self) -> str:
        """What all its addresses share, however their numbers are written."""
        return f"{self.before}#{self.after}"

    def url(self, number: int) -> str:
        """Give the address for a number.

        >>> Template("/rodada-", ".json", Unit.ROUND, "02").url(5)
        '/rodada-05.json'
        """
        value = date.fromordinal(number) if self.unit is Unit.DAY else number
        return f"{self.before}{value:{self.form}}{self.after}"


#: A template, with the number that one of its addresses has.
Numbered = tuple[Template, int]

_DATE = re.compile(
    r"(?<![0-9])(?:[0-9]{8}|[0-9]{4}(?:(?:[-/_.]|%2F)[0-9]{2}){2}|(?:[0-9]{2}(?:[-/_.]|%2F)){2}[0-9]{4})(?![0-9])"
)
_DATE_FORMS = [mark.join(parts) for parts in (("%Y", "%m", "%d"), ("%d", "%m", "%Y")) for mark in (*"-/_.", "%%2F", "")]
#: Eight digits that give another year are an id.
_YEARS = range(1900, 2100)
#: An escape such as "%20" is matched so that its digits are not taken for a number.
_ESCAPE_OR_NUMBER = re.compile(r"%[0-9A-Fa-f]{2}|([0-9]+)")
#: A longer number is a timestamp or a hash.
_MOST_DIGITS = 7
_WORD_BEFORE = re.compile(r"([A-Za-z]+)(?:[-_/=:+]|%20)?$")
_WORD_AFTER = re.compile(r"(?:a|%C2%AA)?[-_]([A-Za-z]+)")


def unit_named(word: str) -> Unit | None:
    """Tell what a word of an address counts. Of a name such as ``numRodada``, the last word tells.

    >>> unit_named("numRodada"), unit_named("page"), unit_named("id")
    (<Unit.ROUND: 3>, <Unit.PAGE: 4>, None)
    """
    last = fold(uncamel(word)).rpartition(" ")[2]
    for name, words in paging_words().counts.items():
        if last in words:
            return Unit[name.upper()]
    return None


def unit_between(before: str, after: str) -> Unit | None:
    """Tell what a number counts from the words beside it: "rodada=5" and "5a-rodada" count rounds."""
    following = _WORD_AFTER.match(after)
    if following and unit_named(following[1]) is Unit.ROUND:
        return Unit.ROUND
    preceding = _WORD_BEFORE.search(before)
    if preceding is None or fold(uncamel(before)).endswith(tuple(paging_words().page_size)):
        return None
    return unit_named(preceding[1])


def template_of(url: str, known_round: int | None = None) -> Numbered | None:
    """Find the number by which an address pages its list.

    A number with no word beside it counts only if it is ``known_round``, the round that the address is known to give.

    >>> template_of("http://portal.test/2023/jogos?rodada=7")
    (Template(before='http://portal.test/2023/jogos?rodada=', after='', unit=<Unit.ROUND: 3>, form=''), 7)
    >>> template_of("http://portal.test/2023/7/jogos", known_round=7)[0].url(8)
    'http://portal.test/2023/8/jogos'
    >>> template_of("http://portal.test/2023/7/jogos") is None
    True
    """
    numbers = _numbers_in(url)
    worded = _worded_numbers(url, numbers)
    for unit in (Unit.ROUND, Unit.PAGE, Unit.OFFSET):
        if unit in worded:
            return _numbered(url, worded[unit], unit)
    day = day_template_of(url)
    if day:
        return day
    if Unit.MONTH in worded and len(worded[Unit.MONTH][0]) <= 2:
        return _numbered(url, worded[Unit.MONTH], Unit.MONTH)
    for number in reversed(numbers):
        if int(number[0]) == known_round and _stands_alone(url, number):
            return _numbered(url, number, Unit.ROUND)
    return None


def day_template_of(url: str) -> Numbered | None:
    """Find the day in an address.

    >>> template, day = day_template_of("http://portal.test/jogos/_/data/20230430/liga/1")
    >>> template.url(day + 1)
    'http://portal.test/jogos/_/data/20230501/liga/1'
    """
    for found in _DATE.finditer(url):
        for form in _DATE_FORMS:
            try:
                day = datetime.strptime(found[0], form)
            except ValueError:
                continue
            if day.year in _YEARS:
                return Template(url[: found.start()], url[found.end() :], Unit.DAY, form), day.toordinal()
    return None


def _numbers_in(url: str) -> list[re.Match[str]]:
    """List the numbers that follow an address's host and port."""
    parts = urlsplit(url)
    path_start = len(f"{parts.scheme}://{parts.netloc}")
    return [found for found in _ESCAPE_OR_NUMBER.finditer(url, path_start) if 0 < len(found[1] or "") <= _MOST_DIGITS]


def _worded_numbers(url: str, numbers: list[re.Match[str]]) -> dict[Unit | None, re.Match[str]]:
    """Give the last number of each unit. A year is none, even after a word: "/rodadas/2023/"."""
    return {
        unit_between(url[: number.start()], url[number.end() :]): number
        for number in numbers
        if int(number[0]) not in _YEARS
    }


def _stands_alone(url: str, number: re.Match[str]) -> bool:
    """Tell a number from a piece of a name, such as "v1" or "a1f". An "r" before it may stand for the round."""
    is_joined_before = re.search(r"[A-Za-z]$", re.sub(r"\b[rR]$", "", url[: number.start()]))
    return not is_joined_before and not url[number.end() :][:1].isalpha()


def _numbered(url: str, number: re.Match[str], unit: Unit) -> Numbered:
    """Cut a number out of an address. One with a leading zero tells how many digits the others have."""
    digits = number[0]
    form = f"0{len(digits)}" if digits.startswith("0") and len(digits) > 1 else ""
    return Template(url[: number.start()], url[number.end() :], unit, form), int(digits)
