"""Put a page's tables together: drop the copies and earlier rounds, and join the groups of a phase."""

import re
from dataclasses import dataclass

from propcache import cached_property

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import COMMENT
from brasileirao._standings.model import TeamRow
from brasileirao._standings.table import Table
from brasileirao._standings.totals import is_whole
from brasileirao._text import Phrases, fold, years

#: Two tables are of the same teams at this overlap. Two seasons of one league overlap by less.
_SAME_TEAMS = 0.9
#: Unlabelled tables are taken for groups only up to this size. Larger ones may be divisions.
_SMALL_GROUP = 8
#: Without totals to go by, a table shorter than this is taken for a teaser.
_TEASER_ROWS = 8
#: The label that says which games a table counts is one of the nearest.
_NEAR_LABELS = 2
_LABEL_WORDS = 8
#: A form table counts at most this many games.
_FORM_GAMES = 10


@dataclass
class League:
    """What one page shows of one competition: a table, or the groups of a phase."""

    tables: list[Table]
    #: It has all its teams.
    whole: bool
    #: The word that says it counts only some games: "returno".
    view: str | None = None

    @cached_property
    def rows(self) -> list[TeamRow]:
        return [row for table in self.tables for row in table.rows]

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(row.name for row in self.rows))

    @property
    def thin(self) -> bool:
        return self.tables[0].thin

    @cached_property
    def verified(self) -> int:
        return sum(row.status == "verified" for row in self.rows)


def assemble(tables: list[Table], knowledge: Knowledge) -> list[League]:
    """Give the leagues that a page's tables make up, in page order."""
    latest: list[Table] = []
    for table in tables:
        if venue_of(table, knowledge) or _is_old_copy(table, tables):
            continue
        at = next((at for at, other in enumerate(latest) if _same_teams(table, other)), None)
        if at is None:
            latest.append(table)
        elif _merit(table, knowledge) > _merit(latest[at], knowledge):
            latest[at] = table
    phases: list[list[Table]] = []
    for table in [table for table in latest if not _is_drawn_from_groups(table, latest)]:
        if phase := next((phase for phase in phases if _belongs(table, phase, phase is phases[-1])), None):
            phase.append(table)
        else:
            phases.append([table])
    return [_league(phase, knowledge) for phase in phases]


def _is_old_copy(table: Table, tables: list[Table]) -> bool:
    """A table in a comment never stands in for one that the page shows of much the same teams."""
    shown = (other.teams for other in tables if other.layout != COMMENT)
    return table.layout == COMMENT and any(len(teams & table.teams) * 2 > len(teams) for teams in shown)


def _is_drawn_from_groups(table: Table, tables: list[Table]) -> bool:
    """The ranking of the third-placed teams repeats one row of each group, where they all hold the same place."""
    groups = [other for other in tables if other.group and other is not table]
    places = [other.records[row] for other in groups for row in table.records if row in other.records]
    return len(places) == len(table.rows) and len(set(places)) == 1 and len(groups) >= len(places)


def venue_of(table: Table, knowledge: Knowledge) -> str | None:
    """Give the word that marks a home or away table. Its totals must agree, since "Home" is also a page."""
    word, label = _view_word(table, view_words().venue, knowledge)
    # "Casa" in the name of a site or a sponsor does not end the label.
    return word if word and table.whole is not True and fold(label).endswith(word) else None


def _period_of(table: Table, knowledge: Knowledge) -> str | None:
    """Give the word that marks a forecast, or a table of one stretch of the season if its games agree."""
    if word := view_words().forecast.find(table.labels[0] if table.labels else ""):
        return word
    games = {row.figures.get("played") or 0 for row in table.rows}
    if len(games) == 1 and 0 < max(games) <= _FORM_GAMES:
        word, label = _view_word(table, view_words().form, knowledge)
        if word and set(re.findall(r"\d+", label)) <= {str(max(games))}:
            return word
    return _view_word(table, view_words().period, knowledge)[0] if max(games) < len(table.rows) else None


def _view_word(table: Table, phrases: Phrases, knowledge: Knowledge) -> tuple[str | None, str]:
    for label in table.labels[:_NEAR_LABELS]:
        if view_words().overall.find(label):
            break
        if len(found := phrases.find_all(label)) == 1 and len(label.split()) <= _LABEL_WORDS:
            return found[0], label
    return None, ""


def _same_teams(one: Table, other: Table) -> bool:
    if len(one.rows) <= _SMALL_GROUP and one.teams.isdisjoint(other.teams):
        return False
    is_copy = len(one.rows) > _SMALL_GROUP and one.results == other.results and len(set(one.results)) > _SMALL_GROUP / 2
    if not is_copy and len(one.teams & other.teams) < _SAME_TEAMS * max(len(one.teams), len(other.teams)):
        return False
    seasons = [next(filter(None, map(years, table.labels)), None) for table in (one, other)]
    groups = one.group, other.group
    return (None in seasons or seasons[0] == seasons[1]) and (None in groups or groups[0] == groups[1])


def _merit(table: Table, knowledge: Knowledge) -> tuple[float, ...]:
    """The overall table and the latest round have the most games. A group's totals need not balance."""
    balanced = table.whole is not False or len(table.rows) <= _SMALL_GROUP
    # A table of first halves has as many games as the real one.
    is_plain = not any(map(view_words().period.find, table.labels))
    return not _period_of(table, knowledge), balanced, not table.thin, table.progress, is_plain


def _belongs(table: Table, phase: list[Table], is_last: bool) -> bool:
    first = phase[0]
    if table.layout != first.layout or table.thin != first.thin:
        return False
    if table.group and first.group:
        return all(table.group != other.group for other in phase)
    return (
        is_last
        and not (table.group or first.group)
        and bool(table.whole and first.whole)
        and max(len(table.rows), len(first.rows)) <= _SMALL_GROUP
        and all(table.teams.isdisjoint(other.teams) for other in phase)
        and table.header[2:] == first.header[2:]
    )


def _league(phase: list[Table], knowledge: Knowledge) -> League:
    league = League(phase, whole=True, view=_period_of(phase[0], knowledge))
    if kinds := knowledge.sport.entrants:
        league.whole = all(len(t.rows) >= (kinds[t.group].rows if t.group in kinds else _TEASER_ROWS) for t in phase)
        return league
    whole = all(table.whole for table in phase) or is_whole(league.rows, knowledge.sport)
    league.whole = whole if whole is not None else len(league.rows) >= _TEASER_ROWS or bool(phase[0].group)
    return league
