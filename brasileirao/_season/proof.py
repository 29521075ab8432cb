"""Prove games against the portal's own table, and say where the two disagree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from brasileirao._season.faults import doubled_pairings, open_scores, wrong_scores
from brasileirao._season.ledger import Entry, Ledger, Score
from brasileirao._season.shape import Shape
from brasileirao._season.stages import described
from brasileirao.items import Match, Standing, Status

#: With fewer of its rows agreeing, a table is of other games, or of many more, and contradicts none of these.
_AGREEING_SHARE = 0.5
#: The words that mark, in a game's ``problems``, a club whose results differ from the table.
DO_NOT_ADD_UP = "do not add up to its row"


@dataclass(frozen=True)
class Proof:
    #: The games that were given, in their order, with ``status`` and ``problems`` set.
    matches: list[Match]
    #: Where the games and the table disagree, for the log.
    disagreements: list[str]

    @property
    def is_complete(self) -> bool:
        """Whether a table has had its say on every result. If not, a fuller or newer table may prove more."""
        return all(match.status != "unchecked" for match in self.matches if match.state == "finished")


@dataclass(frozen=True)
class _Verdict:
    status: Status
    problem: str | None = None


def prove(matches: Sequence[Match], tables: Sequence[Sequence[Standing]]) -> Proof:
    """Set each result's ``status`` from a portal's tables. A table is all the rows of one phase, with all its groups.

    A game that is ``inconsistent`` already, because another copy of it differs, stays so.
    """
    verdicts: dict[int, _Verdict] = {}
    disagreements = []
    ledgers = [ledger for table in tables for ledger in ledgers_of(table, matches)]
    for ledger in sorted(ledgers, key=lambda ledger: (ledger.agreeing, -len(ledger.uncounted)), reverse=True):
        judge = _Judge(ledger)
        results = [entry for entry in ledger.entries if entry.match.state == "finished"]
        if all(id(entry.match) not in verdicts for entry in results):
            disagreements += judge.disagreements()
        for entry in results:
            verdicts[id(entry.match)] = _stronger(verdicts.get(id(entry.match)), judge.verdict_on(entry))
    return Proof([_with_verdict(match, verdicts.get(id(match))) for match in matches], disagreements)


def ledgers_of(table: Sequence[Standing], matches: Sequence[Match]) -> list[Ledger]:
    """Set a table against the games that it is of: all those of its season, of one phase, or before the play-offs.

    The figures decide which, since a table and a list seldom name a phase alike. The list is empty if no game is its.
    """
    own = [match for match in matches if table and _is_of_same_season(match, table[0])]
    phases = list(dict.fromkeys(match.phase for match in own))
    options = [[match for match in own if match.phase == phase] for phase in phases]
    if len(phases) > 1:
        options.append(own)
    league = Shape(league=len(table))
    if any(league.is_after_league(match.round) for match in own):
        options.append([match for match in own if not league.is_after_league(match.round)])
    ledgers = [ledger for ledger in (Ledger(table, option) for option in options) if ledger.entries]
    ledgers.sort(key=lambda ledger: (-ledger.agreeing, len(ledger.uncounted), -len(ledger.entries)))
    return ledgers[:1]


def fits(ledger: Ledger) -> bool:
    """Tell whether a table is of these very games, but for a few."""
    return ledger.agreeing >= _AGREEING_SHARE * len(ledger.rows)


def _is_of_same_season(match: Match, row: Standing) -> bool:
    competitions = {match.competition, row.competition} - {None}
    seasons = {match.season, row.season} - {None}
    return len(competitions) <= 1 and len(seasons) <= 1


def _stronger(known: _Verdict | None, new: _Verdict) -> _Verdict:
    """Keep what the table that fits best said, unless it could not tell."""
    if known is None or (known.status == "unchecked" and new.status != "unchecked"):
        return new
    return known


def _with_verdict(match: Match, verdict: _Verdict | None) -> Match:
    if verdict is None:
        return match
    problems = list(match.problems)
    if verdict.problem and verdict.problem not in problems:
        problems.append(verdict.problem)
    status = match.status if match.status == "inconsistent" else verdict.status
    return replace(match, status=status, problems=problems)


class _Judge:
    """Gives the verdict of one table on each of its games."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._open = open_scores(ledger)
        self._unexplained = set(ledger.gaps).difference(*(scores.clubs for scores in self._open))
        self._wrong = wrong_scores(ledger, self._unexplained) if fits(ledger) else {}
        self._doubled = doubled_pairings(ledger)

    def verdict_on(self, entry: Entry) -> _Verdict:
        if entry in self._wrong:
            return _Verdict("inconsistent", self._wrong_score(entry))
        doubt = next(self._doubts_about(entry), None)
        return _Verdict("unchecked", doubt) if doubt else _Verdict("verified")

    def disagreements(self) -> list[str]:
        """Name each wrong score, and each other row that its games do not add up to."""
        if not fits(self._ledger):
            return []
        lines = [f"{described(entry.match)}: {self._wrong_score(entry)}" for entry in self._wrong]
        named = {club for entry in self._wrong for club in entry.clubs}
        return lines + [gap_in_words(self._ledger, club) for club in sorted(self._unexplained - named)]

    def _doubts_about(self, entry: Entry) -> Iterator[str]:
        """Give each reason why the table does not prove a game."""
        rows = [self._ledger.rows[club] for club in entry.clubs]
        if entry in self._doubled:
            yield f"{entry.match.home.name} is at home to {entry.match.away.name} twice"
        if entry in self._ledger.uncounted:
            yield "the table does not count this game"
        if any(row.goals_for is None or row.goals_against is None for row in rows):
            yield "the table has no goals to compare with"
        yield from (gap_in_words(self._ledger, club) for club in entry.clubs if club in self._unexplained)
        for scores in self._open:
            if entry in scores.implied and scores.implied[entry] != entry.score:
                yield f"the table counts this game as {_score(scores.implied[entry])}"
            elif scores.may_hide_fault_in(entry):
                yield "the table cannot tell this score from that of a game that was awarded or is under way"
        if entry.score is None:
            yield "the page gives no score"

    def _wrong_score(self, entry: Entry) -> str:
        problem = f"the table adds up if the score is {_score(self._wrong[entry])}"
        others = [other for other in self._wrong if other is not entry and set(other.clubs) == set(entry.clubs)]
        for other in others:
            problem += f", or if {described(other.match)} is {_score(self._wrong[other])}"
        return problem


def gap_in_words(ledger: Ledger, club: int) -> str:
    """Say how a club's row differs from its games."""
    row, gap = ledger.rows[club], ledger.gaps[club]
    names = ["played"] if "played" in gap else list(gap)
    figures = [f"{name} is {getattr(row, name)}, not {getattr(row, name) - gap[name]}" for name in names]
    return f"the games of {row.team.name} {DO_NOT_ADD_UP}, where {', and '.join(figures)}"


def _score(score: Score) -> str:
    return f"{score[0]} x {score[1]}"
