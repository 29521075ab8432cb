"""A table of every team against every other, with the home sides down and the visitors across."""

from brasileirao._knowledge import Knowledge
from brasileirao._matches.game import Game
from brasileirao._matches.headers import rows_of
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Token
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, children, text_of

_FEWEST_TEAMS = 4


def matrices(page: Page, knowledge: Knowledge) -> dict[Element, list[Game]]:
    """Give each such table with the games that have a score."""
    found = ((table, _games(table, knowledge.sport.most_goals)) for table in page.landmarks("table"))
    return {table: games for table, games in found if games}


def _games(table: Element, most_goals: int) -> list[Game]:
    rows = rows_of(table)
    if len(rows) <= _FEWEST_TEAMS or any(sum(1 for _ in children(row)) != len(rows) for row in rows):
        return []
    cells = [[tokenize(text_of(cell)) for cell in children(row)] for row in rows[1:]]
    teams = [row[0][0].text for row in cells if len(row[0]) == 1 and row[0][0].kind is Kind.NAME]
    scores = {
        (home, away): score
        for home, row in enumerate(cells)
        for away, cell in enumerate(row[1:])
        if (score := _score(cell)) and max(score) <= most_goals
    }
    # Where each game is in both halves, the table does not say who was at home.
    is_mirrored = all(scores.get((away, home)) == score[::-1] for (home, away), score in scores.items())
    is_spread = len({away for _, away in scores}) > 1  # One column of scores is some other list.
    if len(set(teams)) < len(cells) or any(home == away for home, away in scores) or is_mirrored or not is_spread:
        return []
    if any(token.kind is Kind.NUMBER for row in cells for cell in row for token in cell):  # A league table.
        return []
    return [Game(teams[home], teams[away], score, "finished") for (home, away), score in scores.items()]


def _score(cell: tuple[Token, ...]) -> tuple[int, int] | None:
    is_score = len(cell) == 1 and cell[0].kind is Kind.SCORE
    return (cell[0].numbers[0], cell[0].numbers[1]) if is_score else None
