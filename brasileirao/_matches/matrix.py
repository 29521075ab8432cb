"""A table of every team against every other, with the home sides down and the visitors across."""

from itertools import permutations

from brasileirao._knowledge import Knowledge
from brasileirao._layouts.cells import Continuation
from brasileirao._layouts.grid import Row
from brasileirao._layouts.tables import rows_of
from brasileirao._matches.game import Game, Score, state_and_goals
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Token

_FEWEST_TEAMS = 4
#: A row's place in the table may stand before its team.
_COLUMNS_WITH_TEAM = 2


def matrix_games(box: Box, stream: Stream, knowledge: Knowledge) -> list[Game]:
    """Give the games of a matrix that have a score or a mark such as "W.O.", or none if the box is no matrix."""
    if box.tag in ("ul", "ol") or not _may_be_square(box):
        return []
    rows = [row for row in rows_of(box.element, stream.columns.page)[1:] if not _is_legend(row)]
    teams = _teams(rows)
    if not teams:
        return []
    cells = {
        (home, away): tokenize(cell.text)
        for home, row in enumerate(rows)
        for away, cell in enumerate(row[-len(teams) :])
    }
    scores = {place: _score(tokens, knowledge.sport.most_goals) for place, tokens in cells.items()}
    played = {place: score for place, score in scores.items() if score}
    is_league_table = any(token.kind is Kind.NUMBER for tokens in cells.values() for token in tokens)
    if is_league_table or not _tells_who_was_at_home(played):
        return []
    games = []
    for home, away in permutations(range(len(teams)), 2):
        said = {"postponed", "awarded"}.intersection(token.state for token in cells[home, away])
        if said or (home, away) in played:
            state, goals = state_and_goals(said, scores[home, away])
            games.append(Game(teams[home], teams[away], goals, state, awarded="awarded" in said))
    return games


def _teams(rows: list[Row]) -> list[str]:
    """Give each row's team, if there is room for a square after it. A league table may stand between the two."""
    if len(rows) < _FEWEST_TEAMS or len(set(map(len, rows))) > 1:
        return []
    leading = len(rows[0]) - len(rows)
    for column in reversed(range(min(leading, _COLUMNS_WITH_TEAM))):
        teams = [token.text for row in rows for token in tokenize(row[column].text)[-1:] if token.kind is Kind.NAME]
        if len(set(teams)) == len(rows):
            return teams
    return []


def _is_legend(row: Row) -> bool:
    """Tell a row that is one cell across the table."""
    return all(isinstance(cell, Continuation) for cell in row[1:])


def _may_be_square(box: Box) -> bool:
    """Compare the count of rows with the cells of one, to spare reading them. The last may be a legend."""
    rows = list(box.element.iter("tr"))
    return len(rows) > _FEWEST_TEAMS and len(rows[-2]) >= len(rows) - 1


def _score(tokens: tuple[Token, ...], most_goals: int) -> Score | None:
    scores = [token.numbers for token in tokens if token.kind is Kind.SCORE]
    if any(token.kind is Kind.NAME for token in tokens):
        return None
    if len(scores) != 1 or max(scores[0]) > most_goals:
        return None
    return scores[0][0], scores[0][1]


def _tells_who_was_at_home(scores: dict[tuple[int, int], Score]) -> bool:
    """One column of scores is some other list, and a table with each game in both halves has no home sides."""
    if any(home == away for home, away in scores):
        return False
    is_spread = len({away for _, away in scores}) > 1
    is_mirrored = all(scores.get((away, home)) == score[::-1] for (home, away), score in scores.items())
    return is_spread and not is_mirrored
