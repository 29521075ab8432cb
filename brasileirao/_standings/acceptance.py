"""Tell a league table from the other tables that have names and figures, by the weight of evidence."""

from collections.abc import Iterator

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.model import Evidence, NotATableError, TeamRow, values_of
from brasileirao._standings.precheck import count_numbers
from brasileirao._standings.reading import Reading

#: The weight of evidence that makes a league table.
_ENOUGH = 3
#: Titles in full are enough even beside implausible figures, which are then read as typos.
_FULL_TITLES = 7
#: Arithmetic that is too good for chance is enough alone. So is a header before round one.
_PROOF = 3
#: A few titles are enough only with rows in order.
_SOME_TITLES = 2
_IN_ORDER = 1
#: It outweighs all but titles in full.
_IMPLAUSIBLE = -4
#: It outweighs everything.
RULED_OUT = -20

#: Rows whose totals do not balance need two of three: positions, about as many games each, and an order.
_SIGNS_OF_LEAGUE = 2
#: The wrapper paper's test.
_KNOWN_TITLES = 5
#: Points alone make a teaser only beside this share of known clubs.
_KNOWN_CLUBS = 0.8
#: Teams of one league are within a few games of each other. A club's opponents or competitions are not.
_GAMES_APART = 8
#: Among zeros and copies of one column any identity holds. Proof takes this many columns that differ.
_VARIED_COLUMNS = 3
#: After this many games, a league in which nobody has drawn, or nobody has lost, plays another sport.
_SOME_GAMES = 5
#: In another sport, under this share of the teams keep a bound on the score: the weakest, and those that withdrew.
_SELDOM = 1 / 3


def weigh_table(
    candidate: Candidate, reading: Reading, rows: list[TeamRow], whole: bool | None, knowledge: Knowledge
) -> list[Evidence]:
    """Give the evidence that rows are a league table of this sport, or raise ``NotATableError`` with it."""
    sport = knowledge.sport
    evidence = [*_wrong_columns(candidate, reading, whole, sport), *_other_sport(reading, rows, sport)]
    if any(value > 0 for row in rows for value in filter(None, row.figures.values())):
        evidence += [*_titles(reading, knowledge), *_figures(reading, rows, whole, sport)]
    else:
        evidence += _before_round_one(reading)
    is_numbered = reading.columns.position_index is not None
    signs_of_league = [is_numbered, _have_like_games(rows), _are_in_order(rows)]
    if not whole and sum(signs_of_league) < _SIGNS_OF_LEAGUE:
        evidence.append(Evidence("no league", RULED_OUT, "its rows are not teams ranked in one league"))
    if sum(one.weight for one in evidence) >= _ENOUGH:
        return evidence
    reasons = [one.reason for one in evidence if one.weight == RULED_OUT]
    reasons.append(f"only {_count_titles(reading)} known titles, and too little arithmetic to make up for it")
    raise NotATableError(reasons[0], evidence)


def unrelated_column(title: str) -> Evidence:
    """Rule a table out by a column such as "Jogador"."""
    return Evidence("unrelated column", RULED_OUT, f"its column {title!r} belongs to another kind of table")


def no_key_figure(sport: Sport) -> Evidence:
    """Rule a table out for want of the points or, in a sport that has none, of what stands for them."""
    return Evidence("no key figure", RULED_OUT, f"no column of {' or '.join(sorted(sport.key_figures))}")


def _wrong_columns(candidate: Candidate, reading: Reading, whole: bool | None, sport: Sport) -> Iterator[Evidence]:
    """Rule out a table that is about something else, or that lacks what every league table has."""
    columns = reading.columns
    # A record may carry its coach or its stadium. In print, such a column is what the rows are about.
    is_proved_record = all((not candidate.grid.ordered, reading.is_proved, whole, columns.titled))
    if columns.unrelated and not is_proved_record:
        yield unrelated_column(columns.unrelated)
    # Without a title, the key figure takes a row long enough for two identities.
    is_provable = max(map(count_numbers, candidate.body)) >= sport.fewest_columns
    shown = set(reading.binding) if is_provable else reading.titled
    if not sport.required <= shown or not sport.key_figures & shown:
        yield no_key_figure(sport)


def _count_titles(reading: Reading) -> int:
    return reading.columns.titled + len(reading.titled)


def _titles(reading: Reading, knowledge: Knowledge) -> Iterator[Evidence]:
    """Give the best that can be said of the header."""
    count, titled = _count_titles(reading), reading.titled
    if len(titled) >= _KNOWN_TITLES:
        yield Evidence("full titles", _FULL_TITLES, f"{len(titled)} figures have known titles")
    elif count >= _KNOWN_TITLES and reading.is_proved:
        yield Evidence("full titles", _FULL_TITLES, f"{count} known titles, and the figures add up")
    elif count >= _KNOWN_TITLES:
        yield Evidence("some titles", _SOME_TITLES, f"{count} known titles")
    elif any(shape <= titled for shape in knowledge.sport.shapes):
        yield Evidence("some titles", _SOME_TITLES, f"it has titles for {', '.join(sorted(titled))}")
    elif POINTS in titled and _is_of_known_clubs(reading, knowledge):
        yield Evidence("known clubs", _SOME_TITLES, "it has a title for the points, beside known clubs")


def _is_of_known_clubs(reading: Reading, knowledge: Knowledge) -> bool:
    """Tell whether the rows are of known clubs, with little beside them that is not understood."""
    if sum(not column.meanings for column in reading.columns.figures) > 1:
        return False
    return Lineup(knowledge.clubs, reading.columns.names).share_known >= _KNOWN_CLUBS


def _figures(reading: Reading, rows: list[TeamRow], whole: bool | None, sport: Sport) -> Iterator[Evidence]:
    """Weigh what the figures say of themselves."""
    if _are_in_order(rows):
        yield Evidence("in order", _IN_ORDER, "its rows are in order of points or wins")
    if _is_beyond_chance(reading, rows, whole):
        identities = "; ".join(f"{one.left.text} = {one.right.text}" for one in reading.held)
        yield Evidence("arithmetic", _PROOF, f"most rows have {identities}")
    broken = reading.arithmetic.broken_bounds(reading.binding)
    if broken:
        reason = f"many rows break {broken[0].left.text} <= {broken[0].right.text}"
        yield Evidence("implausible", _IMPLAUSIBLE, reason)
    elif sum(points > sport.most_points for points in values_of(rows, POINTS)) > 1:  # One may be a typo.
        yield Evidence("implausible", _IMPLAUSIBLE, "it has more points than a season can give")


def _is_beyond_chance(reading: Reading, rows: list[TeamRow], whole: bool | None) -> bool:
    """Tell whether the arithmetic proves a league table.

    A table with many columns can satisfy one identity by chance, so the points scheme alone is no proof.
    """
    scheme, binding = reading.scheme, reading.binding
    if scheme is None or scheme not in reading.held:
        return False
    varied = {column.values for column in binding.values() if len(set(column.values) - {None}) > 1}
    if len(varied) < _VARIED_COLUMNS or not _have_like_games(rows):
        return False
    # Without a win, the scheme only says that two columns are equal.
    winners = [row for row in rows if row.figures[scheme.right.fields[0]]]
    sound = [row for row in winners if scheme in row.held and not row.faults]
    if len(sound) * 2 < max(len(winners), 1):
        return False
    if whole:
        return reading.is_proved or len(binding) >= _KNOWN_TITLES
    return reading.is_proved and "played" in binding and _are_in_order(rows)


def _before_round_one(reading: Reading) -> Iterator[Evidence]:
    """Among zeros every identity holds, so titles must do: four, or fewer beside positions and a full row."""
    columns, count = reading.columns, _count_titles(reading)
    is_numbered = columns.position_index is not None
    if is_numbered and not any(columns.positions):
        return
    needed = _KNOWN_TITLES - 1
    if is_numbered and reading.is_proved:
        has_pair = any(column.half is not None for column in reading.binding.values())
        needed = 0 if has_pair else needed - 1
    if count >= needed:
        yield Evidence("before round one", _PROOF, f"all its figures are 0, under {count} known titles")


def _are_in_order(rows: list[TeamRow]) -> bool:
    return is_ranked(values_of(rows, POINTS) or values_of(rows, "wins"))


def _have_like_games(rows: list[TeamRow]) -> bool:
    """Tell whether all the teams have played about as many games."""
    played = sorted(values_of(rows, "played")) or [0]
    if len(played) > _GAMES_APART:
        played = played[1:-1]  # One typo does not count.
    return played[-1] <= max(played[0] + _GAMES_APART, 2 * played[0])


def _other_sport(reading: Reading, rows: list[TeamRow], sport: Sport) -> Iterator[Evidence]:
    """Rule out a table whose figures cannot be this sport's."""
    absent = set(sport.figures) - set(reading.binding)
    reasons = [
        f"it has {shown} but no {needed}"
        for shown, needed in sport.needs.items()
        if shown not in absent and needed in absent
    ]
    for identity in sport.identities:
        missing = absent.intersection(identity.fields)
        if len(missing) != 1 or missing & {identity.subject, *sport.pair}:
            continue
        [name] = missing
        late = [row.figures for row in rows if (row.figures[identity.subject] or 0) > _SOME_GAMES]
        if {identity.gap(figures | {name: 0}) for figures in late} == {0}:
            reasons.append(f"nobody in it has {name}")
    for bound in sport.bounds:
        gaps = reading.arithmetic.gaps(bound, reading.binding)
        # A typed table may break the other bounds. No typo makes a football score look like basketball's.
        if set(bound.fields) & set(sport.pair) and sum(gap <= 0 for gap in gaps) < _SELDOM * len(gaps):
            reasons.append(f"few rows have {bound.left.text} <= {bound.right.text}")
    for reason in reasons:
        yield Evidence("another sport", RULED_OUT, f"{reason}, as in another sport")
