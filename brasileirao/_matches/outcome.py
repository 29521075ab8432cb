"""Read how a card's game stands: its state, its shoot-out, and whether it was awarded."""

import re
from dataclasses import dataclass
from functools import lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.cores import Card
from brasileirao._matches.game import Score, state_and_goals
from brasileirao._matches.parts import parts_of
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokens import Kind, Meaning, Token, ground_in
from brasileirao._text import fold, uncamel
from brasileirao.items import MatchState

#: A shoot-out is won by three at most, and hardly with fewer than two kicks scored.
_LARGEST_MARGIN, _FEWEST_KICKS = 3, 2
#: A shoot-out may stand this many tokens after its game's card, behind a line of scorers or the takers' names.
_AFTER_CARD = 30


@dataclass
class Outcome:
    """Figures are in the printed order of the sides."""

    state: MatchState
    goals: Score | None
    awarded: bool
    #: The states that words or marks in the card speak of.
    said: set[str]
    penalties: Score | None = None
    #: A pair in brackets with no word beside it, which only the list as a whole can tell from ranks or half-time.
    bracketed: Score | None = None
    has_brackets: bool = False
    problem: str | None = None


def outcome_of(card: Card, stream: Stream, next_start: int, said_around: set[str]) -> Outcome:
    """Read a card. ``said_around`` has the states of its heading and its markup, which its own words outrank."""
    states = _own_states(card, stream)
    said = {token.state for token in states if token.state}
    if _has_clock(card, stream):
        said.add("live")
    goals, problem = card.sides.goals, None
    for token in states:
        if token.state == "awarded" and token.numbers and goals is None:  # "awd [awarded 3-0]"
            goals = token.numbers[0], token.numbers[1]
        elif goals and _result_stands(token):
            said.add("finished")
            problem = f"the page remarks: {token.text}"
    if "awarded" in said and goals == (0, 0):  # A placeholder: no game is awarded as a goalless draw.
        goals = None
    state, goals = state_and_goals(said or said_around, goals)
    outcome = Outcome(state, goals, "awarded" in (said or said_around), said, problem=problem)
    if outcome.goals and not outcome.awarded:
        _add_shootout(outcome, card, stream, next_start)
    return outcome


def _own_states(card: Card, stream: Stream) -> list[Token]:
    """ "Intervalo" before a score that is not the game's only says what that score is."""
    read = {part.index for part in card.sides.parts if part.kind in (Kind.SCORE, Kind.NUMBER)}
    first = min(read, default=None)
    states = []
    for index in range(card.box.start, card.box.end):
        token = stream.tokens[index]
        is_caption = token.meaning and stream.shape[index + 1 : index + 2] in ("S", "n", "(") and index + 1 != first
        if token.kind is Kind.STATE and not is_caption:
            states.append(token)
    # With a score and two days, what was put off is the first day, or a return game.
    days = {token.day for token in stream.tokens_in(card.box) if token.kind is Kind.DATE and not token.is_markup}
    if card.sides.goals not in (None, (0, 0)) and len(days) > 1:
        return [token for token in states if token.state != "postponed"]
    return states


def _result_stands(token: Token) -> bool:
    """A remark that gives the score at which play stopped leaves the score's own place for the official result."""
    if token.state != "postponed":
        return False
    return bool(token.numbers or load_match_words().states.result_stands.find(token.text))


def _has_clock(card: Card, stream: Stream) -> bool:
    """One minute is the game's clock, unless a scorer's name stands beside it."""
    minutes = [index for index in range(card.box.start, card.box.end) if stream.shape[index] == Kind.MINUTE]
    if len({stream.tokens[index].text for index in minutes}) != 1 or card.sides.goals is None:
        return False
    if card.sides.goals == (0, 0) or minutes[0] < card.sides.away.index:
        return True
    beside = stream.tokens[minutes[0] - 1 : min(minutes[0] + 2, card.box.end)]
    names = {token.text for token in beside if token.kind is Kind.NAME} - {card.sides.home.text, card.sides.away.text}
    return all(map(ground_in, names))


def class_states(card: Card) -> set[str]:
    """Give the states that the classes of a card's own elements name: "jogo jogo--ao-vivo"."""
    boxes = []
    for box in card.core.lineage():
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


def _add_shootout(outcome: Outcome, card: Card, stream: Stream, next_start: int) -> None:
    """Look for a shoot-out in a card and just after it."""
    stop = re.compile("[^RDhM]*").match(stream.shape, card.box.end, min(next_start, card.box.end + _AFTER_CARD))
    end = stop.end() if stop else card.box.end
    tokens = stream.tokens[card.box.start : end]
    named = [token for token in tokens if token.kind is Kind.ASIDE and token.meaning is Meaning.SHOOTOUT]
    if named:
        outcome.penalties = _in_printed_order(_pair(named), named[0].text, card)
    elif any(token.kind is Kind.CAPTION and token.meaning is Meaning.SHOOTOUT for token in tokens):
        _add_captioned(outcome, card, stream, end)
    else:
        bare = [token for token in stream.tokens_in(card.box) if token.kind is Kind.ASIDE and not token.meaning]
        outcome.has_brackets = bool(bare)
        outcome.bracketed = _unnamed_shootout(bare, outcome.goals or (0, 0))
    if outcome.penalties and outcome.penalties[0] == outcome.penalties[1] and outcome.state != "live":
        outcome.penalties = None


def _pair(asides: list[Token]) -> Score | None:
    numbers = [number for token in asides for number in token.numbers]
    return (numbers[0], numbers[1]) if len(numbers) >= 2 else None


def _in_printed_order(pair: Score | None, sentence: str, card: Card) -> Score | None:
    """A sentence gives the winner's kicks first: "Vasco vence nos pênaltis por 5 a 4"."""
    if pair is None or not sentence:
        return pair
    said = set(fold(sentence).split())
    home, away = (set(fold(name).split()) for name in card.sides.names)
    names_home, names_away = bool(said & (home - away)), bool(said & (away - home))
    if names_home == names_away or load_match_words().opponents.lost.find(sentence):
        return pair
    return (max(pair), min(pair)) if names_home else (min(pair), max(pair))


def _add_captioned(outcome: Outcome, card: Card, stream: Stream, end: int) -> None:
    """Where a word such as "Pênaltis" stands alone, the shoot-out is the score that is not the game's."""
    tokens = stream.tokens[card.box.start : end]
    caption = next(index for index, token in enumerate(tokens, card.box.start) if token.meaning is Meaning.SHOOTOUT)
    after = parts_of(stream, Box(card.box.tag, card.box.element, None, caption + 1, end))
    everywhere = parts_of(stream, Box(card.box.tag, card.box.element, None, card.box.start, end))
    read = [part.index for part in card.sides.parts if part.kind is Kind.SCORE][:1]
    scores = [part.numbers for part in (*after, *everywhere) if part.kind is Kind.SCORE and part.index not in read]
    bare = _pair([token for token in tokens if token.kind is Kind.ASIDE and not token.meaning])
    for first, second in [*scores, *filter(None, [bare])]:
        if _may_be_shootout((first, second)):
            outcome.penalties = first, second
            return
    # "4:2 i.E." stands first, and the draw that led to it second.
    draws = [part.numbers for part in card.sides.parts if part.kind is Kind.SCORE and len(set(part.numbers)) == 1]
    if draws and outcome.goals and _may_be_shootout(outcome.goals):
        outcome.goals, outcome.penalties = (draws[0][0], draws[0][1]), outcome.goals


def _may_be_shootout(pair: Score) -> bool:
    return 0 < abs(pair[0] - pair[1]) <= _LARGEST_MARGIN and max(pair) >= _FEWEST_KICKS


def _unnamed_shootout(asides: list[Token], goals: Score) -> Score | None:
    """Figures in brackets may be a shoot-out if they cannot be the score at half-time.

    One pair after a game that was won is more likely an aggregate, but a figure beside each side's goals is not.
    """
    singles = [token for token in asides if len(token.numbers) == 1]
    pairs = [_pair([token]) for token in asides if goals[0] == goals[1]]
    for pair in [_pair(singles) if len(singles) == 2 else None, *pairs]:
        if pair and _may_be_shootout(pair) and (pair[0] > goals[0] or pair[1] > goals[1]):
            return pair
    return None
