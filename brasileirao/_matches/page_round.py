"""Find the round that a page of one round names only in its menu of rounds, or in its title."""

import re

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.card_lists import FEWEST_IN_LIST
from brasileirao._matches.game import Game
from brasileirao._matches.heading_markup import is_chosen_entry
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import Kind, Token, round_in
from brasileirao._page.page import Page
from brasileirao._text import fold

#: A word, and then the numbers of a menu.
_MENU = re.compile("(?P<word>t)d?(?P<numbers>n(?:d?n)*)")


def read_round_menus(stream: Stream) -> None:
    """Make a round of the chosen number in "Rodada: 1 2 [3] 4"."""
    round_words = load_match_words().round_words
    for found in _MENU.finditer(stream.shape):
        if fold(stream.tokens[found.start()].text).removesuffix("s") not in round_words:
            continue
        numbers = [index for index in range(*found.span("numbers")) if stream.tokens[index].kind is Kind.NUMBER]
        chosen = [index for index in numbers if is_chosen_entry(stream.owners[index])]
        if len(chosen) == 1:
            stream.put(chosen[0], Token(Kind.ROUND, numbers=stream.tokens[chosen[0]].numbers))


def add_titled_round(games: list[Game], page: Page) -> None:
    """Give games the round in the page's title, if they are one list, none has a round and no team plays twice."""
    teams = [name for game in games for name in (game.home, game.away)]
    if len(games) < FEWEST_IN_LIST or len(set(teams)) < len(teams):
        return
    if any(game.round for game in games) or load_match_words().calendar.after_round.find(page.title):
        return
    if len({tuple(game.context.texts) for game in games}) > 1:
        return
    number = round_in(page.title)
    for game in games:
        game.round = number
