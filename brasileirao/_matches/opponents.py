"""One club's list of games: each row has an opponent and a mark for home or away, and the page names the club."""

import re
from dataclasses import dataclass
from functools import lru_cache

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import Marks, load_match_words
from brasileirao._layouts.tables import rows_of
from brasileirao._matches.club_page import club_of
from brasileirao._matches.columns import titled_rows
from brasileirao._matches.game import Game, Score, state_and_goals
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import AT, Kind, Token, ground_in
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, text_of
from brasileirao._text import Phrases, fold, has_digit

#: Without a column titled "opponent", it takes this many marked rows to tell such a list.
_FEWEST_ROWS = 3
#: A note on how to read a list stands within this many tokens of it.
_NOTE_REACH = 200
#: This share of the rows may be games on neutral ground, which have no mark.
_UNMARKED_SHARE = 1 / 4
#: A row has one name, but a mark that is joined to a score or to the name may pass for another.
_MOST_NAMES = 1.5
_MAX_ROW_TEXT = 200
_IN_BRACKETS = re.compile(r"\(\s*([^\W\d]{1,10})\s*\)")
#: A mark before the opponent, or an outcome before or after the score.
_LOOSE_WORD = re.compile(
    r"(?<!\S)(@|[a-z]{1,2}(?=\.? [A-ZÀ-Ý]))\.?|(?<!\S)([A-Z])(?= ?\d\d? ?[-–:x] ?\d)|(?<=\d )([A-Z])$"
)
_RANK = re.compile(r"\(\d+\.?\)")


@dataclass
class _Row:
    opponent: str
    #: Its short texts, among which are the mark and the outcome.
    notes: list[str]
    facts: dict[Kind, Token]
    #: The club's own goals are known to stand first.
    own_first: bool = False


def opponent_games(box: Box, stream: Stream, knowledge: Knowledge) -> list[Game] | None:
    """Read a table or a list of opponents. It has no games if the club or the marks cannot be told.

    ``None`` means that the box is no such list.
    """
    page = stream.columns.page
    titled = [] if box.tag in ("ul", "ol") else _titled(box.element, page)
    rows = titled or _untitled(box, stream)
    marks = _marks(rows)
    if marks is None:
        return [] if titled else None
    club = club_of(page, {row.opponent for row in rows}, knowledge)
    if club is None:
        return []
    if _says_own_goals_first(box, stream):
        for row in rows:
            row.own_first = True
    games = [_game(row, club, marks, knowledge) for row in rows]
    return [game for game in games if game]


def _says_own_goals_first(box: Box, stream: Stream) -> bool:
    """Look around a list for a note such as "Burnley's score comes first"."""
    near = stream.tokens[max(0, box.start - _NOTE_REACH) : box.end + _NOTE_REACH]
    note = load_match_words().opponents.own_first_note
    return any(note.find(token.text) for token in near if token.kind is Kind.TEXT)


def _titled(table: Element, page: Page) -> list[_Row]:
    words = load_match_words().opponents
    rows = []
    for record in titled_rows(table, page, words.title):
        opponent = _RANK.sub("", _under(record, words.title)).strip()
        if _names(_under(record, words.own_title)) or len(_names(opponent)) > 1:
            return []  # The row has both sides.
        goals = _RANK.sub("", f"{_under(record, words.scored_title)} - {_under(record, words.conceded_title)}")
        scores = re.findall(r"^\d+ +- \d+", goals)
        row = _row([opponent, *scores, *_other_cells(record)], is_titled=True)
        if opponent and row:
            row.own_first = bool(scores) or any(map(words.own_first_title.find, record))
            rows.append(row)
    return rows


def _other_cells(record: dict[str, str]) -> list[str]:
    """List a row's texts but for its opponent and its other scores, with its round written as one."""
    words = load_match_words()
    texts = []
    for title, text in record.items():
        if fold(title) in words.round_words and text.isdecimal():
            texts.append(f"R{text}")
        elif title not in words.opponents.title and title not in words.columns.other_score:
            texts.append(text)
    return texts


def _under(record: dict[str, str], titles: Phrases) -> str:
    return next((text for title, text in record.items() if title in titles), "")


def _names(text: str) -> list[str]:
    return [token.text for token in tokenize(text) if token.kind is Kind.NAME]


def _untitled(box: Box, stream: Stream) -> list[_Row]:
    """Read a list with no titles. Each row has one name, so a list with far more names than rows is spared."""
    is_list = box.tag in ("ul", "ol")
    entries = box.element.findall("li" if is_list else ".//tr")
    if len(entries) < _FEWEST_ROWS or stream.count("SD", box) * 2 < len(entries):
        return []
    if stream.count("N", box) > _MOST_NAMES * len(entries):
        return []
    if is_list:
        texts = [[text_of(entry)] for entry in entries if entry.find(".//li") is None]
    else:
        texts = [[cell.text for cell in row] for row in rows_of(box.element, stream.columns.page)]
    short = [cells for cells in texts if sum(map(len, cells)) < _MAX_ROW_TEXT and any(map(has_digit, cells))]
    rows = list(filter(None, map(_row, short)))
    if len(rows) < _FEWEST_ROWS or len(rows) * 2 <= len(entries):
        return []
    return rows


def _row(cells: list[str], is_titled: bool = False) -> _Row | None:
    """In a titled row the opponent is the first cell. In any other it must be the only name."""
    club = []
    if is_titled and _is_note(cells[0]):  # A club may have the name of an outcome: "Vitória".
        club = _names(cells[0])
    notes = [note for cell in cells[len(club) :] for note in _short_texts(cell) if _is_note(note)]
    if not notes and not is_titled:
        return None
    bare = [_LOOSE_WORD.sub(_without_note, _IN_BRACKETS.sub(_without_note, cell)).strip() for cell in cells]
    tokens = [token for text in bare if text and not _is_note(text) for token in tokenize(text)]
    names = club + [token.text for token in tokens if token.kind is Kind.NAME]
    facts = {token.kind: token for token in reversed(tokens)}
    if not names or not facts.keys() & {Kind.DATE, Kind.SCORE}:
        return None
    is_opponent = names[0] in cells[0] if is_titled else len(names) == 1
    if not is_opponent:
        return None
    grounds = list(filter(None, map(ground_in, names[1:])))
    if grounds:
        facts[Kind.VENUE] = Token(Kind.VENUE, grounds[0])
    return _Row(names[0], notes, facts)


def _short_texts(cell: str) -> list[str]:
    return [cell, *_IN_BRACKETS.findall(cell), *map("".join, _LOOSE_WORD.findall(cell))]


@lru_cache(maxsize=4096)
def _is_note(text: str) -> bool:
    words = load_match_words().opponents
    lists = [words.won, words.lost, *(side for marks in words.marks for side in (marks.home, marks.away))]
    return len(text) == 1 or any(text in phrases for phrases in lists)


def _without_note(found: re.Match[str]) -> str:
    return "" if _is_note(found[found.lastindex or 0]) else found[0]


def _marks(rows: list[_Row]) -> Marks | None:
    """Give the marks that most rows have. Both must be seen, or they may be letters for something else."""
    for marks in load_match_words().opponents.marks:
        found = [_mark(row, marks) for row in rows]
        sides = {_is_away(note, marks) for note in found if note}
        if len(sides) == 2 and found.count(None) <= len(rows) * _UNMARKED_SHARE:
            return marks
    return None


def _mark(row: _Row, marks: Marks) -> str | None:
    """Give the note that says where a row's game is, unless its notes say both."""
    notes = [note for note in row.notes if note in marks.home or _is_away(note, marks)]
    if len({_is_away(note, marks) for note in notes}) != 1:
        return None
    return notes[-1]


def _is_away(note: str, marks: Marks) -> bool:
    return note == AT or note in marks.away


def _game(row: _Row, club: str, marks: Marks, knowledge: Knowledge) -> Game | None:
    """A game on neutral ground has no mark, and is left out."""
    mark = _mark(row, marks)
    nothing = Token(Kind.TEXT)
    score = row.facts.get(Kind.SCORE, nothing).numbers
    if mark is None or max(score, default=0) > knowledge.sport.most_goals:
        return None
    is_away = _is_away(mark, marks)
    said = row.facts.get(Kind.STATE, nothing).state
    state, goals = state_and_goals({said} if said else set(), (score[0], score[1]) if score else None)
    if goals:
        goals = _own_first(goals, [note for note in row.notes if note != mark], row.own_first or not is_away)
    game = Game(
        home=club,
        away=row.opponent,
        goals=goals,
        state=state,
        awarded=said == "awarded",
        round=next(iter(row.facts.get(Kind.ROUND, nothing).numbers), None),
        day=row.facts.get(Kind.DATE, nothing).day,
        time=row.facts.get(Kind.TIME, nothing).text or None,
        venue=row.facts.get(Kind.VENUE, nothing).text or None,
    )
    return game.reversed() if is_away else game


def _own_first(goals: Score, notes: list[str], is_in_order: bool) -> Score | None:
    """An away game's "2-1" is a win on some sites and a loss on others, so something else must say which."""
    words = load_match_words().opponents
    has_won = any(note in words.won for note in notes)
    has_lost = any(note in words.lost for note in notes)
    if has_won != has_lost:
        own, other = sorted(goals, reverse=has_won)
        return own, other
    if is_in_order or goals[0] == goals[1]:
        return goals
    return None
