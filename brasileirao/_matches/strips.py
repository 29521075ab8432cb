"""Leave out the games in a site's header, footer or ticker."""

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.card_lists import FEWEST_IN_LIST
from brasileirao._matches.finder import Card
from brasileirao._matches.stream import Box, Stream
from brasileirao._page.regions import is_boilerplate

#: Games above a page's headline are the site's strip, if those below it are at least this share of all.
_OWN_SHARE = 1 / 3


def without_strips(cards: list[Card], stream: Stream) -> list[Card]:
    """Keep the page's own games. With none of its own, a scoreboard is still read, but the links of a menu are not."""
    strips = set(filter(_is_strip, {box for card in cards for box in card.box.lineage()}))
    own = [card for card in cards if strips.isdisjoint(card.box.lineage())]
    if not own:
        return [card for card in cards if stream.count("DT", card.box) or _is_scoreboard(card)]
    headline = next((box.start for box in stream.owners if box.tag == "h1"), 0)
    below = [card for card in own if card.box.end > headline]
    if len(below) >= max(FEWEST_IN_LIST, len(own) * _OWN_SHARE):
        return below
    return own


def _is_scoreboard(card: Card) -> bool:
    return card.sides.goals is not None and card.sides.home.box is not card.sides.away.box


def _is_strip(box: Box) -> bool:
    """The classes of the whole page may name a ticker that it has, so they do not count."""
    if is_boilerplate(box.element):
        return True
    names = f"{box.element.get('id', '')} {box.element.get('class', '')}"
    return box.tag not in ("html", "body") and load_match_words().classes.strip.find(names) is not None
