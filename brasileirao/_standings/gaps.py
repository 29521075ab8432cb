"""Find the groups that a league lacks: those that its page names, and those whose tables could not be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from brasileirao._identity.phases import group_among, phase_among
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.phases import phase_words
from brasileirao._knowledge.views import view_words
from brasileirao._standings.labelling import FULL_LEAGUE, may_be_equal, section_of
from brasileirao._standings.league import League
from brasileirao._standings.references import Reference
from brasileirao._standings.refusal import Refusal
from brasileirao._standings.views import own_view
from brasileirao._text import fold, words_of

#: A larger table with no group's name is taken for the whole phase.
_LARGEST_GROUP = 10
#: A group's letter or number, and the letter that a set of them shares: "B", "3", "A7".
_SERIAL = re.compile(r"(?P<set>[a-z]?)(?P<number>\d{1,2})|(?P<letter>[a-z])")
_ROMAN = re.compile(r"[ivx]{2,4}")


@dataclass(frozen=True)
class Gap:
    """A part of a league that is not in it."""

    #: ``None`` for a table with no name.
    group: str | None
    reason: str


def group_key(group: str) -> str:
    """Give what two ways to write one group have in common.

    >>> group_key("GRUPO A"), group_key("Chave A"), group_key("Grupo 01"), group_key("Zona Norte")
    ('a', 'a', '1', 'norte')
    """
    return " ".join(word.lstrip("0") for word in words_of(group) if word not in phase_words().group)


def is_group_of(reference: Reference, league: League) -> bool:
    """Tell whether a reference names a group of the same set as a league's own."""
    if not reference.group or not is_of_competition(reference, league):
        return False
    # An address may name the phase of a league whose page does not. A heading that it is not under names another.
    can_compare = league.phase or not reference.has_phase_in_address
    if reference.phase and can_compare and reference.phase.key != league.phase_key:
        return False
    if reference.is_boilerplate and not _SERIAL.fullmatch(group_key(reference.group)):
        return False  # "Grupo Abril", in the footer, is the publisher.
    if may_be_one_group(league):
        return _SERIAL.fullmatch(group_key(reference.group)) is not None
    return any(_set_of(reference.group) == _set_of(group) for group in league.groups)


def may_be_one_group(league: League) -> bool:
    """Tell whether a league is one small table that may be a group, although nothing calls it one."""
    if league.groups or len(league.members) > 1 or len(league.rows) > _LARGEST_GROUP:
        return False
    return not any(view_words().overall.find(label.text) for label in league.members[0].labels)


def is_of_competition(reference: Reference, league: League) -> bool:
    """Tell whether nothing around a reference points to another competition or season than a league's."""
    return reference.section.agrees_with(league.members[0].section)


def named_gaps(league: League, references: Sequence[Reference], elsewhere: Sequence[str]) -> Iterator[Gap]:
    """List the groups that references name. Those ``elsewhere`` are known to be of another phase or competition."""
    others = set(map(group_key, elsewhere))
    for reference in references:
        if reference.group and is_group_of(reference, league) and group_key(reference.group) not in others:
            yield Gap(reference.group, f"{reference.group} is missing")


def unread_gaps(league: League, refused: Sequence[Refusal], knowledge: Knowledge) -> Iterator[Gap]:
    """List the grids that look like groups of a league, and could not be read."""
    if len(league.members) == 1 and not league.groups and len(league.rows) >= FULL_LEAGUE:
        return
    first = league.members[0]
    for refusal in refused:
        if not _has_columns_of(refusal, league) or _has_teams_of(refusal, league):
            continue
        labels = refusal.context.labels
        phase = phase_among(labels)
        if phase and not may_be_equal(phase.key, first.phase_key):
            continue
        if section_of(labels, knowledge).agrees_with(first.section) and not own_view(first.table, labels, knowledge):
            group = group_among(labels)
            yield Gap(group, f"{group or 'a table beside it'} could not be read: {refusal.reason}")


def implied_gaps(league: League, *, is_national: bool) -> Iterator[Gap]:
    """List what no page needs to name: a small group implies another, and groups A and C imply a B."""
    if is_national and league.whole and not league.phase and may_be_one_group(league):
        yield Gap(None, f"a national division has more than {len(league.rows)} clubs, so this is one of its groups")
    keys = sorted(map(group_key, league.groups))
    serials = [found for found in map(_SERIAL.fullmatch, keys) if found]
    if len(serials) != len(league.members):
        return
    if len(serials) == 1 and len(league.rows) < FULL_LEAGUE:
        yield Gap(None, f"{league.groups[0]} is the only group that was found")
    places = sorted(_place_of(serial) for serial in serials)
    is_one_set = len(set(map(_set_of, league.groups))) == 1
    if is_one_set and places[-1] - places[0] >= len(places):
        yield Gap(None, f"a group is missing among {', '.join(league.groups)}")


def _set_of(group: str) -> str:
    """Tell which kind of name a group has, since one phase names all its groups alike.

    >>> _set_of("Grupo B") == _set_of("Grupo C"), _set_of("Grupo B") == _set_of("Grupo A7")
    (True, False)
    >>> _set_of("Grupo B") == _set_of("Grupo Globo")
    False
    """
    key = group_key(group)
    serial = _SERIAL.fullmatch(key)
    if serial and serial["number"]:
        return f"numbered {serial['set']}"
    if serial or _ROMAN.fullmatch(key):
        return "lettered"
    return " ".join(word if word in phase_words().group else "*" for word in words_of(group))


def _place_of(serial: re.Match[str]) -> int:
    return int(serial["number"]) if serial["number"] else ord(serial["letter"])


def _has_columns_of(refusal: Refusal, league: League) -> bool:
    """Tell whether a grid has the titles of a league's columns or, if they have none, is a group in the same layout."""
    table = league.tables[0]
    titles = {fold(title) for title, field in table.header[2:] if field and title}
    if not titles:
        return refusal.layout == table.layout and group_among(refusal.context.labels[:1]) is not None
    own = {fold(cell.text) for row in refusal.candidate.headers for cell in row}
    return titles <= own


def _has_teams_of(refusal: Refusal, league: League) -> bool:
    """A grid with a league's own teams is some other view of it."""
    texts = {fold(cell.text) for row in refusal.candidate.body for cell in row}
    return not league.teams.isdisjoint(texts)
