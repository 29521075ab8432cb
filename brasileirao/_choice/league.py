"""A league: one phase of one competition, with all that is known about it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from brasileirao._choice.labels import LabelledTable, Section
from brasileirao._choice.progress import FULL_LEAGUE, has_begun
from brasileirao._choice.views import PARTIAL_KINDS, Kind, View
from brasileirao._identity.model import Identity
from brasileirao._identity.phases import Phase, group_key, serial_of, style_of
from brasileirao._identity.teams import with_state
from brasileirao._knowledge.views import view_words
from brasileirao._standings.model import Evidence, TeamRow
from brasileirao._standings.table import Table

#: A table of this many rows is no local cup in a corner of the page.
_LARGE = 10
#: A larger table with no group's name is taken for the whole phase.
_LARGEST_GROUP = 10


@dataclass(frozen=True)
class Gap:
    """A part of a league that is not in it."""

    #: The key of its group. For a part with no name it is the address of the link to it, or empty.
    key: str
    reason: str


@dataclass(frozen=True, eq=False)
class League:
    """One phase of one competition: a table, or the tables of its groups."""

    members: tuple[LabelledTable, ...]
    #: None of its tables lacks a team.
    whole: bool
    identity: Identity = field(default_factory=Identity)
    #: The page's title or headline speaks of this competition. ``None`` when they name none.
    topical: bool | None = None
    #: Its competition has one table all season, so no label makes it a phase.
    has_one_phase: bool = False
    #: Its competition is a national division, which has more clubs than one small table.
    is_national: bool = False
    #: The parts that it should have. Some may have turned up since, on other pages.
    expected: tuple[Gap, ...] = ()
    #: Why it stands where it does among its page's leagues.
    evidence: tuple[Evidence, ...] = ()

    @property
    def tables(self) -> list[Table]:
        """Its one table, or those of its groups."""
        return [member.table for member in self.members]

    @cached_property
    def rows(self) -> list[TeamRow]:
        """All its rows, group by group."""
        return [row for table in self.tables for row in table.rows]

    @cached_property
    def names(self) -> list[str]:
        """The name of each team, as its club is looked up."""
        return list(dict.fromkeys(with_state(row.name, row.state) for row in self.rows))

    @cached_property
    def teams(self) -> frozenset[str]:
        """Its teams' names, in a form for comparing."""
        return frozenset(team for table in self.tables for team in table.teams)

    @property
    def groups(self) -> list[str]:
        """The names of its groups, where they have any."""
        return [member.group for member in self.members if member.group]

    @property
    def phase(self) -> Phase | None:
        """The phase that the page names over it."""
        return next((member.phase for member in self.members if member.phase), None)

    @property
    def phase_key(self) -> str | None:
        """What it has in common with other leagues of its phase."""
        return self.phase.key if self.phase else None

    @property
    def order(self) -> float:
        """The place of its phase among the others, or 0 if its name does not tell."""
        if self.phase is None:
            return 0
        return self.phase.order or 0

    @property
    def section(self) -> Section:
        """The competition, the season and the division that its labels name."""
        return self.members[0].section

    @property
    def group_keys(self) -> set[str]:
        """Its groups' names, in a form for comparing."""
        return set(map(group_key, self.groups))

    @property
    def has_groups(self) -> bool:
        """Whether it is a group, or several, with or without names."""
        return len(self.members) > 1 or bool(self.groups)

    @property
    def is_a_part(self) -> bool:
        """Whether it shows that its competition has phases or groups."""
        return self.has_groups or self.phase is not None

    @property
    def has_begun(self) -> bool:
        """Whether any of its games has been played."""
        return any(map(has_begun, self.tables))

    @property
    def is_over(self) -> bool:
        """Whether each of its teams has met each other twice."""
        return all(row.figures.get("played") == 2 * (len(self.rows) - 1) for row in self.rows)

    @property
    def is_hidden(self) -> bool:
        """Whether a reader sees none of it when the page opens."""
        return all(table.context.is_hidden for table in self.tables)

    @property
    def urls(self) -> set[str | None]:
        """The pages that its tables come from."""
        return {member.url for member in self.members}

    @property
    def view(self) -> View | None:
        """What the page calls it, if it is not the official table."""
        return next((member.view for member in self.members if member.view), None)

    @property
    def is_live(self) -> bool:
        """Whether it counts games under way."""
        return any(member.kind is Kind.LIVE or member.table.is_live for member in self.members)

    @property
    def thin(self) -> bool:
        """Whether it shows only a few of the columns."""
        return any(table.thin for table in self.tables)

    @cached_property
    def verified(self) -> int:
        """How many of its rows are verified."""
        return sum(row.status == "verified" for row in self.rows)

    @property
    def may_be_one_group(self) -> bool:
        """Whether it is one small table that may be a group, although nothing calls it one."""
        if self.has_groups or len(self.rows) > _LARGEST_GROUP:
            return False
        return not any(view_words().overall.find(label.text) for label in self.members[0].labels)

    @property
    def phase_name(self) -> str | None:
        """The name of its phase, as it is exported."""
        if self.has_one_phase or self.phase is None:
            return None
        return self.phase.name

    @property
    def gaps(self) -> list[Gap]:
        """The groups that it lacks, each once."""
        held = self.group_keys
        gaps: dict[str, Gap] = {}
        for gap in self.expected:
            if gap.key not in held:
                gaps.setdefault(gap.key or gap.reason, gap)
        if gaps:
            return list(gaps.values())
        if self._is_unnamed_group:
            return [Gap("", f"a national division has more than {len(self.rows)} clubs, so this is one group")]
        return list(_implied_gaps(self))

    @property
    def _is_unnamed_group(self) -> bool:
        """Whether it is too small to be all of its competition, and no phase's name explains that."""
        if self.phase or not self.is_national:
            return False
        return self.whole and self.may_be_one_group

    @property
    def is_other_games(self) -> bool:
        """Whether the page says that it is not the league's table: a forecast, a few rounds, another ranking."""
        return any(member.kind in PARTIAL_KINDS for member in self.members)

    @property
    def partial(self) -> bool:
        """Whether it is less than the whole table: some of its rows, columns, groups or games."""
        if self.thin or not self.whole:
            return True
        return self.is_other_games or bool(self.gaps)

    @property
    def problems(self) -> list[str]:
        """What every one of its rows should say about the table as a whole."""
        view = [str(self.view)] if self.is_other_games else []
        return [*self.identity.problems, *view, *(gap.reason for gap in self.gaps)]

    @property
    def reservation(self) -> str | None:
        """Why a whole table may still not be the official, current one."""
        if self.view:
            return str(self.view)
        if self.is_live:
            return f"it is {Kind.LIVE.value}"
        if any(table.is_resorted for table in self.tables):
            return "its rows are not in the order of their points"
        return None

    @property
    def is_proved(self) -> bool:
        """Whether it is whole, and all its rows are verified."""
        return not self.partial and self.verified == len(self.rows)

    @property
    def is_sound(self) -> bool:
        """Whether it is good enough to spare the reading of a page's other layouts. A few typos are allowed."""
        if self.partial:
            return False
        if self.reservation or self.is_hidden:
            return False  # The official table may be in another layout.
        rows = len(self.rows)
        if self.topical or rows >= _LARGE:
            return self.verified * 2 > rows
        return self.is_proved

    @property
    def is_in_corner(self) -> bool:
        """Whether it stands beside the page's main content."""
        return self.members[0].is_in_corner

    @property
    def summary(self) -> str:
        """Describe it in a few words: "20 rows of serie-a 2024, all verified"."""
        text = f"{len(self.rows)} rows"
        which = [str(part) for part in (self.identity.competition, self.identity.season) if part]
        if which:
            text += f" of {' '.join(which)}"
        if self.phase_name:
            text += f" ({self.phase_name})"
        statuses = [member.status_of(row) for member in self.members for row in member.table.rows]
        counts = Counter(statuses).most_common()
        if len(counts) == 1:
            return f"{text}, all {counts[0][0]}"
        return ", ".join([text, *(f"{count} {status}" for status, count in counts)])


def _implied_gaps(league: League) -> Iterator[Gap]:
    """List what no page needs to name: a small group implies another, and groups A and C imply a B."""
    serials = [serial for serial in map(serial_of, league.groups) if serial is not None]
    if len(serials) != len(league.members) or len(set(map(style_of, league.groups))) > 1:
        return
    if len(serials) == 1 and len(league.rows) < FULL_LEAGUE:
        yield Gap("", f"{league.groups[0]} is the only group that was found")
    if max(serials) - min(serials) >= len(serials):
        yield Gap("", f"a group is missing among {', '.join(league.groups)}")
