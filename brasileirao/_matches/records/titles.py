"""Read the games that a feed writes as texts: "Bahia 2 x 1 Santos", with no key for either side."""

from brasileirao._layouts.flatten import Path, Record
from brasileirao._matches.records.fields import fields_of
from brasileirao._matches.records.goals import FEWEST_GAMES
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import AT, Kind, kinds_of

#: Two names with a score between or after them, or with an "x".
_GAME_SHAPES = ("NSN", "NVN", "NdNS", "NVNS")
#: Some stories of a news feed have a game as their title. In a list of games, nearly all the entries have.
_NEARLY_ALL = 3 / 4


def with_sides_from_titles(records: list[Record]) -> list[Record]:
    """Give the records of a list with keys for their sides and score, if one key nearly always holds a whole game."""
    if len(records) < FEWEST_GAMES:
        return []
    paths = [field.path for field in fields_of(records[0]) if game_in(field.text)]
    if not paths:
        return []
    games = [game_in(_text_at(record, paths[0])) for record in records]
    titled = [game | record for record, game in zip(records, games, strict=True) if game]
    return titled if len(titled) >= _NEARLY_ALL * len(records) else []


def _text_at(record: Record, path: Path) -> str | None:
    return next((field.text for field in fields_of(record) if field.path == path), None)


def game_in(text: str | None) -> Record:
    """Make a record of a text that is one game and nothing else.

    >>> game_in("Bahia - Santos, 2 - 1"), game_in("Bahia x Santos: veja os gols")
    ({'homeTeam': 'Bahia', 'awayTeam': 'Santos', 'score': '2-1'}, {})
    """
    tokens = list(tokenize(text or ""))
    if kinds_of(tokens) not in _GAME_SHAPES or any(token.text == AT for token in tokens):
        return {}
    home, away = (token.text for token in tokens if token.kind is Kind.NAME)
    game = {"homeTeam": home, "awayTeam": away}
    for token in tokens:
        if token.kind is Kind.SCORE:
            game["score"] = "-".join(map(str, token.numbers))
    return game
