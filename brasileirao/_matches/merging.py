"""Tell when two mentions are one game, and make one of them. They are one only if nothing says otherwise."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache

from brasileirao._identity.phases import phase_in, phase_key
from brasileirao._knowledge import Knowledge
from brasileirao._matches.game import Game
from brasileirao._matches.mentions import fill_in
from brasileirao._matches.parts import is_code, is_short_for
from brasileirao._text import fold

#: A leap year before any game, in which a day that has no year can be compared with another.
_ANY_YEAR = 1600
_DAYS_IN_YEAR = 366
#: A cup may number this many rounds again in a later phase, so that one club has two opponents in each.
_REPEATED_ROUNDS = 3


class Games:
    """Games in the order that they were first seen, each once."""

    def __init__(self, games: Iterable[Game], knowledge: Knowledge) -> None:
        games = list(games)
        self.all: list[Game] = []
        self._knowledge = knowledge
        self._are_alike = cache(self._may_be_one_team)
        self._shared_names = _shared_names(games, knowledge)
        #: The games by their sides, and by each other thing that two mentions of one game may have in common.
        self._index: dict[object, list[Game]] = defaultdict(list)
        for game in games:
            if not self.complete(game):
                self._add(game)

    def complete(self, mention: Game) -> bool:
        """If the game is already here, fill in what it lacks from another mention of it."""
        options = [game for game in self._index[_sides(mention)] if self._is_same(game, mention)]
        if not options:
            options = [game for game in self._under_other_names(mention) if self._is_same(game, mention)]
        if not options:
            return False
        # An undated mention that fits several games is one of them, but does not say which.
        if len(options) == 1 or _day(mention):
            fill_in(options[0], mention)
        return True

    def _add(self, game: Game) -> None:
        for other in self._index[_sides(game)]:
            if self._clashes(other, game):
                _name_clash(game, other)
                _name_clash(other, game)
        self.all.append(game)
        for key in (_sides(game), *self._keys(game, is_sought=False)):
            self._index[key].append(game)

    def _is_same(self, one: Game, other: Game) -> bool:
        if not self._is_same_occasion(one, other) or not _scores_agree(one, other):
            return False
        # The game that was put off and the one that was played instead are both kept, each with its day.
        is_one_put_off = [one.state, other.state].count("postponed") == 1
        if is_one_put_off and _day(one) != _day(other):
            return False
        return self._has_certain_sides(one) or _shares_day_or_round(one, other)

    def _is_same_occasion(self, one: Game, other: Game) -> bool:
        """Tell whether nothing but their scores sets two mentions apart."""
        for pair in zip(_stage_and_states(one), _stage_and_states(other), strict=True):
            if len(set(pair) - {None}) > 1:
                return False
        if _is_league_and_play_off(one, other) or _is_league_and_play_off(other, one):
            return False
        return _days_agree(one, other) and self._competitions_agree(one, other)

    def _competitions_agree(self, one: Game, other: Game) -> bool:
        """The same clubs also meet with their women's or their youth teams and, on other days, in a cup."""
        if not one.context.labels or not other.context.labels:
            return True
        competitions = self._knowledge.competitions
        first, second = one.context.texts, other.context.texts
        if any(map(competitions.variant_in, first)) != any(map(competitions.variant_in, second)):
            return False
        titles = [next(filter(competitions.mention, texts), "") for texts in (first, second)]
        short, long = sorted(titles, key=len)
        if short in long or _are_dated(one, other):
            return True
        return not set(competitions.mention(short).names).isdisjoint(competitions.mention(long).names)

    def _has_certain_sides(self, game: Game) -> bool:
        return self._shared_names.isdisjoint(_sides(game))

    def _clashes(self, one: Game, other: Game) -> bool:
        """Tell whether two mentions are certainly of one game, and give it different scores."""
        if _scores_agree(one, other) or not self._has_certain_sides(one):
            return False
        return self._is_same_occasion(one, other) and _shares_day_or_round(one, other)

    def _under_other_names(self, mention: Game) -> list[Game]:
        """List the games that may have the same sides in other words: "Man Utd" and "Manchester United"."""
        is_alike = self._are_alike
        near = {
            id(game): game
            for key in self._keys(mention, is_sought=True)
            for game in self._index[key]
            if is_alike(game.home, mention.home) and is_alike(game.away, mention.away)
        }
        return [game for game in near.values() if self._is_sure(game, mention)]

    def _keys(self, game: Game, is_sought: bool) -> list[object]:
        """List what another mention may share with a game: its day, its round, its clubs or, with codes, its score."""
        day, candidates = _day(game), self._knowledge.clubs.candidates
        has_code = is_code(game.home) or is_code(game.away)
        keys: dict[str, object] = {"round": game.round}
        if day:
            keys["day"] = day.month, day.day
        if candidates(game.home).ids:
            keys["clubs"] = candidates(game.home).ids, candidates(game.away).ids
        if has_code or not is_sought:
            keys["score"] = game.goals
        if has_code or is_sought:
            keys["score beside a code"] = game.goals
        return [(name, value) for name, value in keys.items() if value]

    def _is_sure(self, one: Game, other: Game) -> bool:
        """With only a score in common, a short name may be another club's: "Botafogo" and "Botafogo-SP".

        Like names at different hours of one day are two teams of each club.
        """
        if len({one.time, other.time} - {None}) > 1 and one.goals is None:
            return False
        if _shares_day_or_round(one, other):
            return True
        pairs = (one.home, other.home), (one.away, other.away)
        return all(any(map(is_code, pair)) or self._is_same_club(*pair) for pair in pairs)

    def _may_be_one_team(self, one: str, other: str) -> bool:
        short, long = sorted((one, other), key=len)
        if not is_short_for(short, long):
            return self._is_same_club(one, other)
        variant_in = self._knowledge.competitions.variant_in
        return variant_in(short) == variant_in(long)

    def _is_same_club(self, one: str, other: str) -> bool:
        clubs = self._knowledge.clubs.candidates(one).ids
        if len(clubs) != 1:
            return one == other
        return clubs == self._knowledge.clubs.candidates(other).ids


def _sides(game: Game) -> tuple[str, str]:
    return fold(game.home), fold(game.away)


def _stage_and_states(game: Game) -> list[int | str | None]:
    """List what sets two mentions apart if both have it, and it differs."""
    phase = phase_key(game.phase) if game.phase else None
    return [game.round, game.group, phase, *game.states]


def _is_league_and_play_off(league: Game, play_off: Game) -> bool:
    """A numbered round with no phase is of the league, which a knock-out game with no round is not."""
    if league.phase or league.round is None:
        return False
    if play_off.phase is None or _shares_day_or_round(league, play_off):
        return False
    phase = phase_in(play_off.phase)
    return phase is not None and phase.is_knockout


def _shared_names(games: list[Game], knowledge: Knowledge) -> set[str]:
    """Find the names that stand for several clubs: one that meets itself, or two opponents in one round or day."""
    opponents: dict[tuple[str, object], set[str]] = defaultdict(set)
    shared = set()
    for game in games:
        home, away = _sides(game)
        shared |= {home} & {away}
        for name, opponent in ((home, away), (away, home)):
            opponents[name, game.round or _day(game)].add(opponent)
    twice = Counter(name for (name, when), met in opponents.items() if when and len(met) > 1)
    for name, count in twice.items():
        has_namesakes = len(knowledge.clubs.candidates(name).ids) > 1
        if has_namesakes or count > _REPEATED_ROUNDS:
            shared.add(name)
    return shared


def _day(game: Game) -> date | None:
    """Give a game's day as far as it is known. One with no year is in ``_ANY_YEAR``."""
    if game.date:
        return date.fromisoformat(game.date)
    if game.day:
        return replace(game.day, weekday=None).on(_ANY_YEAR)
    return game.timestamp.date() if game.timestamp else None


def _days_agree(one: Game, other: Game) -> bool:
    """A timestamp's day may be a day off a printed one, since it is in another zone."""
    first, second = _day(one), _day(other)
    if first is None or second is None:
        return True
    distance = abs((first - second).days)
    if _ANY_YEAR in (first.year, second.year):
        distance = abs((first.replace(year=_ANY_YEAR) - second.replace(year=_ANY_YEAR)).days)
        distance = min(distance, _DAYS_IN_YEAR - distance)
    has_other_zone = any(game.timestamp and not game.day for game in (one, other))
    return distance <= has_other_zone


def _are_dated(*games: Game) -> bool:
    return all(map(_day, games))


def _shares_day_or_round(one: Game, other: Game) -> bool:
    if one.round and one.round == other.round:
        return True
    return _are_dated(one, other) and _days_agree(one, other)


def _scores_agree(one: Game, other: Game) -> bool:
    """The score of a game under way may still grow into the other."""
    if one.goals is None or other.goals is None:
        return True
    if one.goals == other.goals:
        return True
    (early, early_goals), (_, late_goals) = sorted([(one, one.goals), (other, other.goals)], key=lambda pair: pair[1])
    return early.state == "live" and early_goals[1] <= late_goals[1]


def _name_clash(game: Game, other: Game) -> None:
    game.is_contradicted = True
    if other.goals:
        game.problems.append(f"the page also gives this game as {other.goals[0]} x {other.goals[1]}")
