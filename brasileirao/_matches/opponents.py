"""One club's list of games: each row has an opponent and a mark for home or away, and the page names the club."""

import re
from dataclasses import dataclass
from functools import lru_cache

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.fields import AWAY, HOME
from brasileirao._matches.game import Game, state_and_goals
from brasileirao._matches.headers import rows_of, titled_rows
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import AT, Kind, Token, is_name
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, children, text_of
from brasileirao._text import Phrases, fold

#: Without a column titled "opponent", it takes this many marked rows to tell such a list.
_FEWEST_ROWS = 3
_MAX_ROW_TEXT = 200
_IN_BRACKETS = re.compile(r"\(\s*([^\W\d]{1,10})\s*\)")
#: A mark before the opponent, or an outcome before or after the score.
_LOOSE_WORD = re.compile(
    r"(?<!\S)(@|[a-z]{1,2}(?=\.? [A-ZÀ-Ý]))\.?|(?<!\S)([A-Z])(?= ?\d\d? ?[-–:x] ?\d)|(?<=\d )([A-Z])$"
)
_RANK = re.compile(r"\(\d+\.?\)")
_TITLE_PARTS = re.compile(r" [-–—] |[|:,»›]")
_YEARS = re.compile(r"\b(?:19|20)\d\d(?:[-/–]\d{2,4})?\b")


@dataclass
class _Row:
    opponent: str
    #: Its short texts, among which are the mark and the outcome.
    notes: list[str]
    facts: dict[Kind, Token]
    #: The club's own goals are known to stand first.
    own_first: bool


def opponent_lists(page: Page, knowledge: Knowledge) -> dict[Element, list[Game]]:
    """Give each such list with its games. It has none where the club or the marks cannot be told."""
    lists = {}
    for element in page.root.iter("table", "ul", "ol"):
        titled = _titled(element) if element.tag == "table" else []
        rows = titled or _untitled(element)
        marks = _marks(rows)
        if titled or marks:
            club = _club(page, rows, knowledge) if marks else None
            games = (_game(row, club, marks, knowledge) for row in rows) if club and marks else ()
            lists[element] = [game for game in games if game]
    return lists


def _titled(table: Element) -> list[_Row]:
    words, rows = load_match_words(), []
    for record in titled_rows(table):
        opponent = _RANK.sub("", _under(record, words.opponent_title)).strip()
        if _count_names(_under(record, words.own_title)) or _count_names(opponent) > 1:
            return []  # The row has both sides.
        goals = _RANK.sub("", f"{_under(record, words.scored_title)} - {_under(record, words.conceded_title)}")
        in_columns = re.fullmatch(r"\d+ +- \d+ ?", goals) is not None
        own_first = in_columns or any(words.own_first_title.find(title) for title in record)
        rounds = [f"R{text}" for title, text in record.items() if fold(title) in words.rounds and text.isdecimal()]
        unread = words.opponent_title, words.other_score_title
        rest = [text for title, text in record.items() if not any(title in titles for titles in unread)]
        if opponent and (row := _row([opponent, *rounds, *[goals] * in_columns, *rest], own_first, titled=True)):
            rows.append(row)
    return rows


def _under(record: dict[str, str], titles: Phrases) -> str:
    return next((text for title, text in record.items() if title in titles), "")


def _count_names(text: str) -> int:
    return sum(token.kind is Kind.NAME for token in tokenize(text))


def _untitled(element: Element) -> list[_Row]:
    entries = rows_of(element) if element.tag == "table" else element.findall("li")
    rows = []
    for entry in entries if len(entries) >= _FEWEST_ROWS else ():
        text = text_of(entry) if next(entry.iterdescendants("li", "tr"), None) is None else ""
        if len(text) < _MAX_ROW_TEXT and any(map(str.isdigit, text)):
            cells = [text_of(cell) for cell in children(entry)] if entry.tag == "tr" else [text]
            if row := _row(cells, own_first=False, titled=False):
                rows.append(row)
    return rows if len(rows) >= _FEWEST_ROWS and len(rows) * 2 > len(entries) else []


def _row(cells: list[str], own_first: bool, titled: bool) -> _Row | None:
    """In a titled row the opponent is the first cell. In any other it must be the only name."""
    notes = [note for cell in cells for note in _short_texts(cell) if _is_note(note)]
    if not notes and not titled:
        return None
    bare = (_LOOSE_WORD.sub(_without_note, _IN_BRACKETS.sub(_without_note, cell)).strip() for cell in cells)
    tokens = [token for text in bare if text and not _is_note(text) for token in tokenize(text)]
    names = [token.text for token in tokens if token.kind is Kind.NAME]
    facts = {token.kind: token for token in reversed(tokens)}
    is_named = bool(names) and (names[0] in cells[0] if titled else len(names) == 1)
    if not is_named or not facts.keys() & {Kind.DATE, Kind.SCORE}:
        return None
    return _Row(names[0], notes, facts, own_first)


def _short_texts(cell: str) -> list[str]:
    return [cell, *_IN_BRACKETS.findall(cell), *map("".join, _LOOSE_WORD.findall(cell))]


@lru_cache(maxsize=4096)
def _is_note(text: str) -> bool:
    words = load_match_words()
    lists = words.won, words.lost, *(side for marks in words.marks for side in marks)
    return len(text) == 1 or any(text in phrases for phrases in lists)


def _without_note(found: re.Match[str]) -> str:
    return "" if _is_note(found[found.lastindex or 0]) else found[0]


def _marks(rows: list[_Row]) -> tuple[Phrases, Phrases] | None:
    """Give the marks that most rows have. Both must be seen, or they may be letters for something else."""
    for marks in load_match_words().marks if rows else ():
        sides = [_mark(row, marks) for row in rows]
        if {HOME, AWAY} <= {mark[0] for mark in sides if mark} and sides.count(None) * 4 <= len(rows):
            return marks
    return None


def _mark(row: _Row, marks: tuple[Phrases, Phrases]) -> tuple[int, str] | None:
    found = {side: note for note in row.notes for side, phrases in enumerate(marks) if _is_mark(note, side, phrases)}
    return found.popitem() if len(found) == 1 else None


def _is_mark(note: str, side: int, phrases: Phrases) -> bool:
    """The sign "@" stands where a list would have a word such as "at"."""
    return note in phrases if note != AT else side == AWAY


def _game(row: _Row, club: str, marks: tuple[Phrases, Phrases], knowledge: Knowledge) -> Game | None:
    """A game on neutral ground has no mark, and is left out."""
    mark, facts = _mark(row, marks), row.facts
    score = facts[Kind.SCORE].numbers if Kind.SCORE in facts else None
    if mark is None or max(score or [0]) > knowledge.sport.most_goals:
        return None
    is_away, note = mark
    said = {facts[Kind.STATE].text} if Kind.STATE in facts else set()
    state, goals = state_and_goals(said, (score[0], score[1]) if score else None)
    goals = goals and _own_first(goals, [other for other in row.notes if other != note], row.own_first or not is_away)
    return Game(
        home=row.opponent if is_away else club,
        away=club if is_away else row.opponent,
        goals=(goals[1], goals[0]) if goals and is_away else goals,
        state=state,
        round=facts[Kind.ROUND].numbers[0] if Kind.ROUND in facts else None,
        day=facts[Kind.DATE].day if Kind.DATE in facts else None,
        time=facts[Kind.TIME].text if Kind.TIME in facts else None,
    )


def _own_first(goals: tuple[int, int], notes: list[str], is_in_order: bool) -> tuple[int, int] | None:
    """An away game's "2-1" is a win on some sites and a loss on others, so something else must say which."""
    words = load_match_words()
    won, lost = (any(note in outcome for note in notes) for outcome in (words.won, words.lost))
    if won != lost:
        return (max(goals), min(goals)) if won else (min(goals), max(goals))
    return goals if is_in_order or goals[0] == goals[1] else None


def _club(page: Page, rows: list[_Row], knowledge: Knowledge) -> str | None:
    """Take a known club from the headline or the title, or else a name that leads both. A title also names its site."""
    opponents = {fold(row.opponent) for row in rows}
    headline, title = (
        [
            name
            for name in map(_bare, _TITLE_PARTS.split(text))
            if name and is_name(name) and fold(name) not in opponents
        ]
        for text in (page.headline, page.title)
    )
    known = (name for name in (*headline, *title) if knowledge.clubs.candidates(name)[0])
    agreed = (name for name in headline[:1] if title[:1] in ([], [name]) and not knowledge.competitions.mention(name))
    return next(known, None) or next(agreed, None)


def _bare(text: str) -> str:
    """ "Jogos do Bahia em 2023" gives "Bahia"."""
    words = load_match_words()
    around = {word for link in words.links for word in fold(link).split()}
    parts = _YEARS.sub(" ", text).split()
    for edge in (0, -1):
        while parts and (fold(parts[edge]) in around or parts[edge] in words.club_page or not parts[edge][0].isupper()):
            del parts[edge]
    return " ".join(parts)
