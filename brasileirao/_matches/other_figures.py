"""Set aside the figures in a card that are no goals: a bookmaker's "1 X 2", a countdown, and the sides' ranks."""

import re
from collections import defaultdict
from statistics import median

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind, Token

#: The three outcomes, each before its price.
_PRICED = re.compile("ntVtnt")
#: Two figures or more, each before a word.
_COUNTED = re.compile("(?:n[Nt]d?){2,}")
#: A figure directly before or after a name, or its crest.
_BESIDE_NAME = re.compile("(?<=N)n|n(?=H?N)")
#: It takes the sides of three games to tell ranks from goals.
_FEWEST_RANKS = 6
#: Half of a league's ranks are above this, and far fewer of its goals are. Some of them are not, and none is 0.
_USUAL_GOALS = 4
#: The lowest team in a list has one of these ranks. The most goals of a side seldom reach them.
_LAST_RANKS = range(12, 31)


def set_other_figures_aside(stream: Stream) -> None:
    """Make plain texts of those figures."""
    for index in [*_outcomes(stream), *_countdowns(stream), *_ranks(stream)]:
        stream.put(index, Token(Kind.TEXT))


def _outcomes(stream: Stream) -> list[int]:
    indexes: list[int] = []
    for found in _PRICED.finditer(stream.shape):
        places = range(found.start(), found.end(), 2)
        if [stream.tokens[index].text.upper() for index in places] == ["1", "X", "2"]:
            indexes += places
    return indexes


def _countdowns(stream: Stream) -> list[int]:
    """Find "02 dias 11 horas", with each figure and each word in its own element."""
    units = load_match_words().calendar.units
    indexes: list[int] = []
    for found in _COUNTED.finditer(stream.shape):
        words = [index for index in range(found.start(), found.end()) if stream.tokens[index].text in units]
        if len(words) > 1:
            indexes += range(words[0] - 1, words[-1] + 1)
    return indexes


def _ranks(stream: Stream) -> list[int]:
    """Find the figures that share a box with one name, in a style whose values are spread as ranks are."""
    styles: dict[tuple[str, str], list[int]] = defaultdict(list)
    for found in _BESIDE_NAME.finditer(stream.shape):
        owner = stream.owners[found.start()]
        css = owner.element.get("class")
        if css and owner.tag != "td" and stream.count(Kind.NAME, owner.larger()) == 1:
            styles[owner.tag, css].append(found.start())
    return [index for indexes in styles.values() if _are_ranks(indexes, stream) for index in indexes]


def _is_half_of_score(index: int, stream: Stream) -> bool:
    """Tell whether an "x" stands between this figure and another."""
    return "nVn" in stream.shape[max(0, index - 2) : index + 3]


def _are_ranks(indexes: list[int], stream: Stream) -> bool:
    figures = [stream.tokens[index].numbers[0] for index in indexes]
    if len(figures) < _FEWEST_RANKS or max(figures) not in _LAST_RANKS:
        return False
    if any(_is_half_of_score(index, stream) for index in indexes):
        return False
    return 0 < min(figures) <= _USUAL_GOALS < median(figures)
