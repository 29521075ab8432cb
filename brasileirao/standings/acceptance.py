"""Tell a league table from the other tables that have names and figures."""

from brasileirao.knowledge import Knowledge
from brasileirao.knowledge.sports import POINTS, Sport
from brasileirao.standings.checks import IDENTITIES_TO_VERIFY, Line
from brasileirao.standings.frame import Frame, NotATableError
from brasileirao.standings.solver import Reading, Solver, is_ranked

#: The wrapper paper's test.
KNOWN_TITLES = 5
#: Points alone make a teaser only beside known clubs, and only as many as a season can give.
_KNOWN_CLUBS = 0.8
_SEASON_POINTS = 138
#: Teams of one league are within a few games of each other. A club's opponents or competitions are not.
_GAMES_APART = 8
#: After this many games, a league in which nobody has drawn, or nobody has lost, plays another sport.
_SOME_GAMES = 5


def require_league_table(
    frame: Frame,
    solver: Solver,
    reading: Reading,
    lines: list[Line],
    whole: bool | None,
    knowledge: Knowledge,
) -> None:
    """Raise ``NotATableError`` unless the titles, or the arithmetic, show a league table of this sport."""
    sport, binding = knowledge.sport, reading.binding
    columns = {name: frame.columns[index] for name, index in binding.items()}
    proved = len(reading.held) >= IDENTITIES_TO_VERIFY
    if frame.foreign and not (proved and whole and frame.titled):
        raise NotATableError(f"its column {frame.foreign!r} belongs to another kind of table")
    essential = frozenset.intersection(*sport.shapes)
    if not binding or (missing := essential - set(binding)):
        raise NotATableError(f"no column of {', '.join(sorted(missing)) if binding else 'known figures'}")
    _require_this_sport(solver, reading, lines, sport)
    ranked = POINTS not in binding or is_ranked([line.figures[POINTS] for line in lines])
    titles = frame.titled + sum(name in column.meanings for name, column in columns.items())
    if not any(value for line in lines for value in line.figures.values()) or _is_before_round_one(lines):
        pair = any(column.half is not None for column in columns.values())
        enough = titles >= KNOWN_TITLES - 1 or (proved and frame.positions and (pair or titles > 2))
    elif proved:
        # Among many columns, two identities may hold by accident: width = right - left.
        sound = (whole or "played" in binding) and (whole or ranked) and not solver.broken_bounds(binding)
        enough = titles >= KNOWN_TITLES or sound
    else:
        plausible = ranked and not solver.broken_bounds(binding)
        shaped = any(shape <= set(binding) for shape in sport.shapes)
        enough = (
            (titles >= KNOWN_TITLES and (plausible or len(binding) >= KNOWN_TITLES))
            or (plausible and shaped and titles - frame.titled > 1)
            or (plausible and reading.held and whole and len(binding) >= KNOWN_TITLES)
            or (plausible and _is_club_teaser(frame, reading, lines, knowledge))
        )
    if not enough:
        raise NotATableError(f"only {titles} known titles, and too little arithmetic to make up for it")
    played = [games for line in lines if (games := line.figures.get("played")) is not None]
    uneven = played and max(played) - min(played) > _GAMES_APART and max(played) > 2 * min(played)
    if (
        not whole
        and (not ranked or (uneven and not frame.positions))
        and not (frame.positions and not uneven)
    ):
        raise NotATableError("its rows are not teams ranked in one league")


def _is_before_round_one(lines: list[Line]) -> bool:
    return not any(value for line in lines for name, value in line.figures.items() if name != POINTS) and all(
        (line.figures.get(POINTS) or 0) <= 0 for line in lines
    )


def _require_this_sport(solver: Solver, reading: Reading, lines: list[Line], sport: Sport) -> None:
    binding = reading.binding
    for shown, needed in sport.needs.items():
        if shown in binding and needed not in binding:
            raise NotATableError(f"it has {shown} but no {needed}, as in another sport")
    for identity in sport.identities:
        absent = [name for name in identity.fields if name not in binding]
        if len(absent) == 1 and absent[0] not in (identity.subject, *sport.pair):
            late = [line.figures for line in lines if (line.figures[identity.subject] or 0) > _SOME_GAMES]
            if late and all(identity.gap(figures | {absent[0]: 0}) == 0 for figures in late):
                raise NotATableError(f"nobody in it has {absent[0]}, as in another sport")
    for bound in sport.bounds:
        # A typed table may break the others. No typo makes a football score look like basketball's.
        if bound.subject in sport.pair and (solver.share(bound, binding, at_most=True) == 0):
            raise NotATableError(f"no row has {bound.left.text} <= {bound.right.text}, as in another sport")


def _is_club_teaser(frame: Frame, reading: Reading, lines: list[Line], knowledge: Knowledge) -> bool:
    return (
        POINTS in reading.binding
        and frame.columns[reading.binding[POINTS]].meanings >= {POINTS}
        and sum(not column.meanings for column in frame.columns) <= 1
        and all(isinstance(p := line.figures[POINTS], int) and p <= _SEASON_POINTS for line in lines)
        and knowledge.clubs.share_known(frame.names) >= _KNOWN_CLUBS
    )
