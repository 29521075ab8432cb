"""Read what a record says of where its game is played and what it is part of."""

import re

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

#: "B", "A2" and "7".
_GROUP_NAME = re.compile(r"[A-Z]\d{0,2}|[1-9]\d?")
#: "2024", "2023/24" and "2023-2024".
_SEASON = re.compile(r"(?:19|20)\d\d(?:[-/]\d{2,4})?")
#: The label of a game whose two teams are marked as women's.
_WOMEN = "Women"


def own_labels(fields: Divided, knowledge: Knowledge) -> tuple[Label, ...]:
    """List the competition, season, phase and group that a record names."""
    labels = [_label_in(field, knowledge) for field in fields.common]
    texts = [label for label in labels if label]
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
    *kinds_of_name, _codes = names.other
    beside = (names.name, names.common, *kinds_of_name, *game_keys().grounds.keys)
    for keys in game_keys().grounds.keys:
        for field in fields:
            if not is_only(field.words, keys, *beside):
                continue
            if field.text and field.text not in load_match_words().scores.undecided:
                return field.text
    return None


def _label_in(field: Field, knowledge: Knowledge) -> str | None:
    """Give a field's value if its keys say that it is a competition, a season, a phase or a group."""
    keys, records = game_keys().labels, record_words()
    if type(field.value) not in (str, int):
        return None
    if other_words(field.words, keys.key, keys.general, records.label_key, records.label_filler):
        return None
    value = str(field.value).strip()
    group = group_word(field.words)
    if group and _GROUP_NAME.fullmatch(value):
        return f"{group} {value}"
    has_general_key = not other_words(field.words, keys.general, records.label_filler)
    if has_general_key:
        # Anything may have a "name" or a "title", so the value itself must name a competition.
        if field.text and knowledge.competitions.mention(field.text):
            return field.text
        return None
    if _SEASON.fullmatch(value):
        return value
    if words_in(field.path[-1]) in game_keys().status.key:
        return None
    return field.text


def _is_women(field: Field) -> bool:
    """Tell whether a side's field gives its gender as female."""
    names = game_keys().names
    return field.has(names.gender) and str(field.value) in names.women


def _is_telling(text: str, knowledge: Knowledge) -> bool:
    """Tell whether a text names a competition, a season, a phase or a group."""
    return any((knowledge.competitions.mention(text), years(text), phase_in(text), group_in(text)))
