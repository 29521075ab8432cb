"""The tokens that an element's markup gives, and those that its role changes."""

import re
from functools import cache, lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.columns import Role
from brasileirao._matches.dates import read_moment
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Meaning, Token, is_name, kinds_of, round_in
from brasileirao._page.tree import Element
from brasileirao._standings.names import without_crest_words
from brasileirao._text import tidy, uncamel

#: A shorter hint is a code, which the page also prints. A longer one is a description.
_HINT_LENGTHS = range(4, 60)
_SMALL_NUMBER = re.compile(r"([0-9]{1,2})[ªº.]?")
#: Most ids have no number, or one that is too long for a round.
_ROUND_ID = re.compile(r"(?<!\d)\d\d?(?!\d)")
_FIGURES = (Kind.NUMBER, Kind.SCORE, Kind.ASIDE)


@cache
def game_attributes() -> frozenset[str]:
    """Give the names of the attributes that may say something of a game."""
    words = load_match_words()
    rounds = [f"data-{word}" for word in words.round_words]
    listed = [*words.classes.state_attributes, *words.classes.date_attributes]
    return frozenset(["alt", "title", "id", "datetime", "content", "value", *rounds, *listed])


def attribute_tokens(element: Element) -> list[Token]:
    """Read what an element's attributes say of a game: a crest's name, a round, a state or a timestamp."""
    if element.tag == "time" or element.get("itemprop") == "startDate":
        return _moment_tokens(element.get("datetime") or element.get("content"))
    if element.tag == "input":
        return _input_tokens(element)
    if element.tag == "meta":
        return list(_hint(element.get("content", "")))
    tokens: list[Token] = []
    for name, value in element.items():
        if name in ("alt", "title"):
            tokens += [hint for hint in _hint(value) if not any(token.kind is hint.kind for token in tokens)]
        elif name in game_attributes():
            tokens += _data_tokens(name, value)
    return tokens


def _moment_tokens(value: str | None) -> list[Token]:
    """The token's text is the hour, where the value has one and no zone."""
    moment = read_moment(value)
    if moment is None:
        return []
    return [Token(Kind.DATE, moment.time or "", day=moment.day, timestamp=moment.timestamp, is_markup=True)]


def _input_tokens(element: Element) -> list[Token]:
    """A field that is locked shows a result. One that the reader can change holds the reader's own guess."""
    value = element.get("value", "")
    is_locked = element.get("disabled") is not None or element.get("readonly") is not None
    if is_locked and element.get("type") != "hidden" and _SMALL_NUMBER.fullmatch(value):
        return list(tokenize(value))
    return []


@lru_cache(maxsize=4096)
def _hint(value: str) -> tuple[Token, ...]:
    """Read an alternative text or a tooltip. An icon may be all that says that a game is under way."""
    text = without_crest_words(tidy(value))
    if len(text) not in _HINT_LENGTHS:
        return ()
    state = bare_state(text)
    if state:
        return (Token(Kind.STATE, text, state=state, is_markup=True),)
    return (Token(Kind.HINT, text),) if is_name(text) else ()


def _data_tokens(name: str, value: str) -> list[Token]:
    words = load_match_words()
    number = None
    if name in words.classes.date_attributes:
        return [token for token in _moment_tokens(value) if token.timestamp or (token.day and token.day.year)]
    if name in words.classes.state_attributes:
        state = bare_state(uncamel(value))
        return [Token(Kind.STATE, value, state=state, is_markup=True)] if state else []
    if name == "id" and _ROUND_ID.search(value):
        number = round_in(value.replace("-", " ").replace("_", " "))
    elif name.removeprefix("data-") in words.round_words and re.fullmatch("[0-9]{1,2}", value):
        number = int(value)
    return [Token(Kind.ROUND, numbers=(number,), is_markup=True)] if number else []


@lru_cache(maxsize=4096)
def role_named(names: str) -> Role | None:
    """Give the role that an element's classes or microdata name.

    >>> role_named("jogo__estadio").name, role_named("placar-penaltis").name, role_named("placar")
    ('VENUE', 'SHOOTOUT', None)
    """
    classes = load_match_words().classes
    roles = {
        Role.VENUE: classes.venue,
        Role.SHOOTOUT: classes.shootout,
        Role.UNREAD: classes.no_goals,
        Role.OTHER: classes.no_side,
    }
    return next((role for role, phrases in roles.items() if phrases.find(uncamel(names))), None)


def in_class_role(tokens: list[Token], role: Role) -> list[Token]:
    """Read an element's tokens by its class, if they are all of the kind that the class speaks of."""
    shape = kinds_of(tokens)
    expected = {
        Role.VENUE: "H?[Nt](?:d?[Nt])*",
        Role.SHOOTOUT: r"[C(]*(?:[nA](?:[Vd][nA])?|S)[C)]*",
        Role.UNREAD: "n",
        Role.OTHER: "N+",
    }
    return in_role(tokens, role) if re.fullmatch(expected[role], shape) else tokens


def in_role(tokens: list[Token], role: Role) -> list[Token]:
    """Read a cell's tokens as what its column's title says that they are."""
    shape = kinds_of(tokens)
    if role is Role.UNREAD:
        return []
    if role in (Role.HOME, Role.AWAY):
        return _one_name(tokens, shape)
    if role is Role.SCORE and re.fullmatch("[NHt]*", shape):
        return [Token(Kind.VERSUS), *(_as_text(token) for token in tokens if token.kind is not Kind.HINT)]
    if role is Role.ROUND:
        return [_as_round(token) for token in tokens]
    if role is Role.GROUP:
        return [Token(Kind.TEXT) for _ in tokens]  # ``Columns.groups`` has the group, and a "1" is no goal.
    if role is Role.VENUE:
        return _as_venue(tokens)
    if role is Role.SHOOTOUT:
        return [_as_aside(token, Meaning.SHOOTOUT) for token in tokens]
    if role is Role.SECOND_LEG:
        return [_as_aside(token, Meaning.SECOND_LEG) if token.kind is Kind.SCORE else token for token in tokens]
    if role is Role.OTHER:
        return [_as_text(token) for token in tokens]
    return tokens


def _one_name(tokens: list[Token], shape: str) -> list[Token]:
    """A side's cell holds one name, also if that has a dash."""
    found = re.search("N(?:dN)+", shape)
    if not found:
        return tokens
    name = Token(Kind.NAME, " ".join(token.text for token in tokens[found.start() : found.end()]))
    return [*tokens[: found.start()], name, *tokens[found.end() :]]


def _as_text(token: Token) -> Token:
    return token._replace(kind=Kind.TEXT) if token.kind is Kind.NAME else token


def _as_round(token: Token) -> Token:
    number = _SMALL_NUMBER.fullmatch(token.text)
    return Token(Kind.ROUND, numbers=(int(number[1]),)) if number else _as_text(token)


def _as_venue(tokens: list[Token]) -> list[Token]:
    """The first text is the ground, and the others are its town and state."""
    texts = [token for token in tokens if token.kind in (Kind.NAME, Kind.TEXT) and token.text]
    others = [token for token in tokens if token.kind not in (Kind.NAME, Kind.TEXT, Kind.DASH, Kind.HINT)]
    return [*others, *(Token(Kind.VENUE, token.text) for token in texts[:1])]


def _as_aside(token: Token, meaning: Meaning) -> Token:
    if token.kind in _FIGURES:
        return Token(Kind.ASIDE, numbers=token.numbers, meaning=meaning)
    return Token(Kind.TEXT) if token.kind in (Kind.VERSUS, Kind.DASH, Kind.OPEN, Kind.CLOSE) else token
