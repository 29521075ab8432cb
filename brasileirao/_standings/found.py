"""A league that was found on a page, with all that is known about it."""

from collections import Counter
from dataclasses import dataclass

from brasileirao._identity.model import Identity
from brasileirao._standings.gaps import Gap, implied_gaps, may_be_one_group
from brasileirao._standings.league import League
from brasileirao._standings.model import Evidence
from brasileirao._standings.views import PARTIAL_KINDS, Kind

#: A table of this many rows is no local cup in a corner of the page.
_LARGE = 10


@dataclass(frozen=True, eq=False)
class Found:
    """A league, and which it is."""

    league: League
    identity: Identity
    #: The page's title or headline speaks of this competition. ``None`` when they name none.
    topical: bool | None
    #: Its competition has one table all season, so no label makes it a phase.
    has_one_phase: bool = False
    #: Its competition is a national division, which has more clubs than one small table.
    is_national: bool = False
    #: The parts that it should have. Some may have turned up since, on other pages.
    expected: tuple[Gap, ...] = ()
    #: Why it stands where it does among its page's leagues.
    evidence: tuple[Evidence, ...] = ()

    @property
    def phase(self) -> str | None:
        """The name of its phase, as it is exported."""
        if self.has_one_phase or self.league.phase is None:
            return None
        return self.league.phase.name

    @property
    def gaps(self) -> list[Gap]:
        """The groups that it lacks, each once."""
        held = self.league.group_keys
        gaps: dict[str, Gap] = {}
        for gap in self.expected:
            if gap.key not in held:
                gaps.setdefault(gap.key or gap.reason, gap)
        if gaps:
            return list(gaps.values())
        if self._is_unnamed_group:
            return [Gap("", f"a national division has more than {len(self.league.rows)} clubs, so this is one group")]
        return list(implied_gaps(self.league))

    @property
    def _is_unnamed_group(self) -> bool:
        """Whether it is too small to be all of its competition, and no phase's name explains that."""
        if self.league.phase or not self.is_national:
            return False
        return self.league.whole and may_be_one_group(self.league)

    @property
    def is_other_games(self) -> bool:
        """Whether the page says that it is not the league's table: a forecast, a few rounds, another ranking."""
        return any(member.kind in PARTIAL_KINDS for member in self.league.members)

    @property
    def partial(self) -> bool:
        """Whether it is less than the whole table: some of its rows, columns, groups or games."""
        if self.league.thin or not self.league.whole:
            return True
        return self.is_other_games or bool(self.gaps)

    @property
    def problems(self) -> list[str]:
        """What every one of its rows should say about the table as a whole."""
        view = [str(self.league.view)] if self.is_other_games else []
        return [*self.identity.problems, *view, *(gap.reason for gap in self.gaps)]

    @property
    def reservation(self) -> str | None:
        """Why a whole table may still not be the official, current one."""
        if self.league.view:
            return str(self.league.view)
        if self.league.is_live:
            return f"it is {Kind.LIVE.value}"
        if self.league.is_resorted:
            return "its rows are not in the order of their points"
        return None

    @property
    def is_proved(self) -> bool:
        """Whether it is whole, and all its rows are verified."""
        return not self.partial and self.league.verified == len(self.league.rows)

    @property
    def is_sound(self) -> bool:
        """Whether it is good enough to spare the reading of a page's other layouts. A few typos are allowed."""
        if self.partial or self.reservation or self.league.is_hidden:
            return False
        rows = len(self.league.rows)
        if self.topical or rows >= _LARGE:
            return self.league.verified * 2 > rows
        return self.is_proved

    @property
    def is_in_corner(self) -> bool:
        """Whether it stands beside the page's main content."""
        return self.league.members[0].is_in_corner

    @property
    def summary(self) -> str:
        """Describe it in a few words: "20 rows of serie-a 2024, all verified"."""
        text = f"{len(self.league.rows)} rows"
        which = [str(part) for part in (self.identity.competition, self.identity.season) if part]
        if which:
            text += f" of {' '.join(which)}"
        if self.phase:
            text += f" ({self.phase})"
        statuses = [member.status_of(row) for member in self.league.members for row in member.table.rows]
        counts = Counter(statuses).most_common()
        if len(counts) == 1:
            return f"{text}, all {counts[0][0]}"
        return ", ".join([text, *(f"{count} {status}" for status, count in counts)])
