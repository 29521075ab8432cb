"""Read what a record says of where its game is played and what it is part of."""

import re
from collections.abc import Iterator

from brasileirao._identity.phases import group_in, phase_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.record_labels import group_word, labels_at
from brasileirao._matches.records.fields import Field, is_only, other_words, words_in
from brasileirao._matches.records.sides import Divided
from brasileirao._page.context import Label, Source, labels_from
from brasileirao._page.places import Place
from brasileirao._text import years

_GROUP_NAME = re.compile(r"[A-Z]\d{0,2}|[1-9]\d?")
#: "2024", "2023/24" and "2023-2024".
_SEASON = re.compile(r"(?:19|20)\d\d(?:[-/]\d{2,4})?")
_WOMEN = "Women"


def own_labels(fields: Divided, knowledge: Knowledge) -> tuple[Label, ...]:
    """List the competition, season, phase and group that a record names."""
    texts = [text for field in fields.common for text in _labels_in(field, knowledge)]
    if any(_is_women(home) and _is_women(away) for home, away in fields.twins()):
        texts.append(_WOMEN)
    return labels_from(texts, Source.CAPTION)


def outer_labels(record: Place, knowledge: Knowledge) -> tuple[Label, ...]:
    """List what the keys and the objects around a record name. A key such as "palpites" heads it as a title would."""
    texts = labels_at(record.parent, own=True) if record.parent else []
    predictions = [text for text in [record.key, *texts] if load_match_words().scores.prediction.find(text)]
    telling = [text for text in texts if _is_telling(text, knowledge)]
    return labels_from(predictions, Source.HEADING) + labels_from(telling, Source.KEY)


def venue_in(fields: list[Field]) -> str | None:
    """Give the name of the ground."""
    names = game_keys().names
    beside = (names.name, names.common, *names.other[:-1], *game_keys().grounds.keys)
    for keys in game_keys().grounds.keys:
        for field in fields:
            text = field.text if is_only(field.words, keys, *beside) else None
            if text and text not in load_match_words().scores.undecided:
                return text
    return None


def _labels_in(field: Field, knowledge: Knowledge) -> Iterator[str]:
    """Give a field's value if it is a label. Under a key that any name may have, the value itself must tell."""
    keys, records = game_keys().labels, record_words()
    if type(field.value) not in (str, int):
        return
    if other_words(field.words, keys.key, keys.general, records.label_key, records.label_filler):
        return
    value = str(field.value).strip()
    group = group_word(field.words)
    is_general = not other_words(field.words, keys.general, records.label_filler)
    if group and _GROUP_NAME.fullmatch(value):
        yield f"{group} {value}"
    elif is_general:
        if field.text and knowledge.competitions.mention(field.text):
            yield field.text
    elif _SEASON.fullmatch(value):
        yield value
    elif field.text and words_in(field.path[-1]) not in game_keys().status.key:
        yield field.text


def _is_women(field: Field) -> bool:
    names = game_keys().names
    return field.has(names.gender) and str(field.value) in names.women


def _is_telling(text: str, knowledge: Knowledge) -> bool:
    """Tell whether a text names a competition, a season, a phase or a group."""
    return any((knowledge.competitions.mention(text), years(text), phase_in(text), group_in(text)))
