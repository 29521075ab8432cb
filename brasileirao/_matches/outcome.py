"""Read how a card's game stands: its state, its shoot-out, and whether it was awarded."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.finder import Card
from brasileirao._matches.game import Score, state_and_goals
from brasileirao._matches.parts import is_short_for
from brasileirao._matches.shootouts import Shootout, shootout_of
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind, Meaning, Token, ground_in
from brasileirao._text import fold, uncamel
from brasileirao.items import MatchState

#: "67:12" is a clock, where no side has this many goals.
_CLOCK = re.compile(r"(?:[2-9]\d|1[0-2]\d):[0-5]\d")
_FEW_GOALS = 20
#: What may stand between a scorer and the minute: the picture of a ball, "(pen)", a dash or a bracket.
_BESIDE_SCORER = "HCd()"


@dataclass
class Outcome:
    """Figures are in the printed order of the sides."""

    state: MatchState
    goals: Score | None
    awarded: bool
    #: The states that words or marks in the card speak of.
    said: set[str]
    shootout: Shootout = field(default_factory=Shootout)
    penalties: Score | None = None
    problem: str | None = None


def outcome_of(card: Card, stream: Stream, next_start: int, said_around: set[str]) -> Outcome:
    """Read a card. ``said_around`` has the states of its heading and its markup, which its own words outrank."""
    states = _own_states(card, stream)
    said = {token.state for token in states if token.state}
    goals, problem = card.sides.goals, None
    if goals is None:
        said |= card.marks(stream)
        goals = _awarded_score(states)
    elif _has_clock(card, goals, stream):
        said.add("live")
    remarks = list(filter(_result_stands, states))
    if goals and remarks:
        said.add("finished")
        problem = f"the page remarks: {remarks[-1].text}"
    if "awarded" in said and goals == (0, 0):  # A placeholder: no game is awarded as a goalless draw.
        goals = None
    counted = said or said_around
    state, goals = state_and_goals(counted, goals)
    if state == "scheduled" and _has_shootout_figures(card, stream):
        return Outcome("finished", None, False, said, problem="the page gives one score, and marks it as a shoot-out's")
    outcome = Outcome(state, goals, "awarded" in counted, said, problem=problem)
    if goals and not outcome.awarded:
        outcome.shootout = shootout_of(card, goals, stream, next_start)
        outcome.goals = outcome.shootout.goals or goals
        outcome.penalties = outcome.shootout.named
    return outcome


def _awarded_score(states: list[Token]) -> Score | None:
    """Give the score in a remark such as "[awarded 3-0]"."""
    for token in states:
        if token.state == "awarded" and token.numbers:
            return token.numbers[0], token.numbers[1]
    return None


def _has_shootout_figures(card: Card, stream: Stream) -> bool:
    """Tell whether a card has a score such as "3:2 pen.", which may be the kicks or the goals with one added."""
    tokens = stream.tokens_in(card.sides_box)
    if any(token.meaning is Meaning.OTHER_GAME for token in tokens):
        return False
    return any(token.meaning is Meaning.SHOOTOUT and token.numbers for token in tokens)


def _own_states(card: Card, stream: Stream) -> list[Token]:
    """List the words for a state in a card."""
    indexes = stream.indexes_of(Kind.STATE, card.box)
    states = [stream.tokens[index] for index in indexes if not _is_caption(index, card, stream)]
    if not states or card.sides.goals in (None, (0, 0)):
        return states
    # With a score and two days, what was put off is the first day, or a return game.
    dates = [stream.tokens[index] for index in stream.indexes_of(Kind.DATE, card.box)]
    if len({token.day for token in dates if not token.is_markup}) > 1:
        return [token for token in states if token.state != "postponed"]
    return states


def _is_caption(index: int, card: Card, stream: Stream) -> bool:
    """Before a score that is not the game's, "Intervalo" only says what that score is."""
    if stream.tokens[index].meaning is None:
        return False
    goals = [part.index for part in card.sides.parts if part.kind in (Kind.SCORE, Kind.NUMBER)]
    return stream.shape[index + 1 : index + 2] in ("S", "n", "(") and index + 1 not in goals[:1]


def _result_stands(token: Token) -> bool:
    """A remark that gives the score at which play stopped leaves the score's own place for the official result."""
    if token.state != "postponed":
        return False
    return bool(token.numbers or load_match_words().states.result_stands.find(token.text))


def _has_clock(card: Card, goals: Score, stream: Stream) -> bool:
    """Tell whether a card has the game's clock: one minute with no scorer beside it, "67:12" or "INT"."""
    for token in stream.tokens_in(card.box):
        if token.kind is Kind.SCORE and _CLOCK.fullmatch(token.text):
            return max(goals) < _FEW_GOALS
        if token.kind is Kind.NAME and token.text in load_match_words().states.live_codes:
            return not any(is_short_for(token.text, name) for name in card.sides.names)
    minutes = stream.indexes_of(Kind.MINUTE, card.box)
    if len({stream.tokens[index].text for index in minutes}) != 1:
        return False
    return goals == (0, 0) or not _has_scorer(minutes[0], card, stream)


def _has_scorer(minute: int, card: Card, stream: Stream) -> bool:
    """A scorer stands before the minute, or after it in a box that has no side."""
    sides = card.sides.home.text, card.sides.away.text
    before = stream.shape[card.box.start : minute].rstrip(_BESIDE_SCORER)
    after = stream.shape[minute + 1 : card.box.end].lstrip(_BESIDE_SCORER)
    beside = {card.box.start + len(before) - 1, card.box.end - len(after)}
    for index in beside.intersection(stream.indexes_of(Kind.NAME, card.box)):
        name = stream.tokens[index].text
        if name in sides or ground_in(name):
            continue
        is_apart = not stream.owners[minute].around(stream.owners[index]).holds(card.sides_box)
        if is_apart or card.sides.away.index < index < minute:
            return True
    return False


def class_states(card: Card) -> set[str]:
    """Give the states that the classes of a card's own elements name: "jogo jogo--ao-vivo"."""
    boxes = []
    for box in card.sides_box.lineage():
        if not card.box.holds(box):
            break
        boxes.append(box)
    return {state for box in boxes for state in _states_named(box.element.get("class", ""))}


@lru_cache(maxsize=1024)
def _states_named(classes: str) -> frozenset[str]:
    """A class names a state if it ends in one. "live-score" does not, and nor does "has-live"."""
    words = load_match_words()
    states = set()
    for name in classes.split():
        folded = fold(uncamel(name))
        phrases = [phrase for phrase in words.state_phrases.find_all(folded) if folded.endswith(phrase)]
        if phrases and not words.classes.negations.find(folded.removesuffix(phrases[0])):
            state = words.state_of[phrases[0]]
            if state == "scheduled" or phrases[0] not in words.states.alone:
                states.add(state)
    return frozenset(states)
