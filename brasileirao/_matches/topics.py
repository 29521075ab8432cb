"""What a heading may say of the games under it."""

from enum import IntEnum
from functools import lru_cache

from brasileirao._identity.phases import group_in, phase_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.tokens import ground_in
from brasileirao._text import years


class Topic(IntEnum):
    """What a heading says of the games under it, from the widest to the narrowest."""

    COMPETITION = 0
    #: A year or a word such as "Sub-20", with no competition's name.
    EDITION = 1
    PHASE = 2
    GROUP = 3
    ROUND = 4
    MONTH = 5
    DAY = 6
    HOUR = 7
    STATE = 8


TITLES = (Topic.COMPETITION, Topic.EDITION, Topic.PHASE, Topic.GROUP)

#: A title has no more words.
_TITLE_WORDS = 12


@lru_cache(maxsize=4096)
def title_topics(text: str, knowledge: Knowledge) -> list[Topic]:
    """List what a text is the title of. A scorer, a town or a club that has a competition's word is none."""
    if not 0 < len(text.split()) <= _TITLE_WORDS:
        return []
    if text.startswith("(") or ground_in(text):
        return []
    topics = _competition_topics(text, knowledge)
    if phase_in(text):
        topics.append(Topic.PHASE)
    if group_in(text):
        topics.append(Topic.GROUP)
    return topics


def _competition_topics(text: str, knowledge: Knowledge) -> list[Topic]:
    """A word such as "Copa" makes a title also of a competition that is not known, but not of a sentence."""
    has_word = load_match_words().names.competition.find(text) is not None
    is_sentence = text[0].islower() or text.endswith(".")
    if has_word and not is_sentence:
        return [Topic.COMPETITION]
    mention = knowledge.competitions.mention(text)
    if has_word or mention.names:
        topic = Topic.COMPETITION
    elif mention or years(text):
        topic = Topic.EDITION
    else:
        return []
    return [topic] if knowledge.competitions.is_title(text) else []
