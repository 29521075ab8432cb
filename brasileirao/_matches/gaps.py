"""Tell which tokens in the gap before a card are headings, and of what."""

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.heading_markup import branch_of, is_chosen_entry, is_control, rank_of
from brasileirao._matches.remarks import bare_state
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokens import Kind, Token
from brasileirao._matches.topics import TITLES, Topic, title_topics
from brasileirao._text import fold

#: A day or a plain title further than this many tokens before a card is the page's, and not the game's.
REACH = 14
#: A word of no more letters, such as "de" or "até", may be in any heading.
_LINKING_WORD = 3
_TOPIC_OF_KIND = {
    Kind.ROUND: Topic.ROUND,
    Kind.MONTH: Topic.MONTH,
    Kind.DATE: Topic.DAY,
    Kind.UNDECIDED: Topic.DAY,
    Kind.TIME: Topic.HOUR,
}
_WORDY_KINDS = (Kind.NAME, Kind.TEXT, Kind.STATE, Kind.CAPTION)


def topics_at(index: int, card: Box, stream: Stream, knowledge: Knowledge) -> list[Topic]:
    """List what a token before a card may be the heading of."""
    topic = _TOPIC_OF_KIND.get(stream.tokens[index].kind)
    if _is_relative_day(index, stream):
        topic = Topic.DAY
    if topic is None:
        return _topics_of_text(index, card, stream, knowledge)
    is_far_day = topic in (Topic.DAY, Topic.HOUR) and card.start - index > REACH
    if is_far_day and not is_chosen_entry(stream.owners[index]):
        return []
    return [topic]


def _is_relative_day(index: int, stream: Stream) -> bool:
    """A word such as "Hoje" ends the day before it, unless its own date stands beside it."""
    token = stream.tokens[index]
    if token.kind is not Kind.TEXT:
        return False
    has_date = Kind.DATE in stream.shape[max(0, index - 2) : index + 2]
    return token.text in load_match_words().calendar.relative_days and not has_date


def _topics_of_text(index: int, card: Box, stream: Stream, knowledge: Knowledge) -> list[Topic]:
    """Words near a card may be a title or a state. Far from it, they must plainly be a title."""
    token, owner = stream.tokens[index], stream.owners[index]
    if token.kind not in _WORDY_KINDS or not _stands_alone(token, owner, card):
        return []
    is_near = card.start - index <= REACH
    if not is_near and not _is_plain_title(token, owner, stream, knowledge):
        return []
    topics = title_topics(token.text, knowledge)
    if topics or not is_near:
        return topics
    if _is_only_a_state(token, owner) and not _is_column_title(owner):
        return [Topic.STATE]
    return []


def _stands_alone(token: Token, owner: Box, card: Box) -> bool:
    """A heading is printed by itself. A text in a form, or in a block such as a table of scorers, is that block's."""
    if token.is_markup or not token.text:
        return False
    return owner.tag != "label" and len(branch_of(owner, card)) <= REACH


def _is_only_a_state(token: Token, owner: Box) -> bool:
    if token.state is None:
        return False
    return len(owner) == 1 and bare_state(token.text) is not None


def _is_column_title(owner: Box) -> bool:
    """Among the titles of a table's columns, "HT" or "Final" says what a column holds, and not how the games stand."""
    row = owner.inside("tr")
    return row is not None and len(row) > 2 and len(row.element) > 2


def _is_plain_title(token: Token, owner: Box, stream: Stream, knowledge: Knowledge) -> bool:
    """Tell whether a text is marked up as a heading, or is a line with nothing but a title, and no link."""
    if rank_of(owner):
        return True
    if is_control(owner):
        return False
    if stream.tokens[owner.start].kind is Kind.HEADING:
        return True
    return len(owner) == 1 and knowledge.competitions.is_title(token.text)


def is_sentence(text: str) -> bool:
    """Tell a sentence from a heading, also from one that has dates.

    >>> is_sentence("* Jogo válido pela 5ª rodada"), is_sentence("5ª rodada - 13 e 14 de abril de 2024")
    (True, False)
    """
    words = load_match_words()
    calendar = {*words.round_words, *words.months, *words.weekdays, "feira"}
    lower_case = [word for word in filter(str.isalpha, text.split()) if word.islower()]
    return sum(fold(word) not in calendar for word in lower_case if len(word) > _LINKING_WORD) > 1


def choose_heading(indexes: list[int], topic: Topic, stream: Stream) -> int | None:
    """Of several tokens, take the last that is plain text. Where all are a menu's entries, take the chosen one."""
    tokens = [stream.tokens[index] for index in indexes]
    all_agree = len({(token.numbers or token.text, token.day) for token in tokens}) == 1
    plain = [index for index in indexes if not is_control(stream.owners[index])]
    chosen = [index for index in indexes if is_chosen_entry(stream.owners[index])]
    if topic is Topic.STATE:
        if not all_agree:  # Several states are a legend.
            return None
        return max(plain, default=None)
    if len(plain) > 1 and _are_side_by_side(plain[-2], plain[-1], topic, stream):
        return None
    if topic in TITLES and chosen:  # The outline knows which panels a menu's chosen entry speaks of.
        return max(plain, default=None)
    if plain or chosen:
        return max(plain + chosen)
    return indexes[-1] if all_agree else None


def _are_side_by_side(first: int, second: int, topic: Topic, stream: Stream) -> bool:
    """Two rounds, days or phases on one row stand over two columns of games."""
    one, other = stream.tokens[first], stream.tokens[second]
    if topic is Topic.PHASE:
        return stream.owners[first] is not stream.owners[second] and _share_row(first, second, stream)
    if one.is_markup or (one.numbers, one.day) == (other.numbers, other.day):
        return False
    return _share_row(first, second, stream)


def _share_row(first: int, second: int, stream: Stream) -> bool:
    row = stream.owners[first].inside("tr", LINE)
    return row is not None and second < row.end
