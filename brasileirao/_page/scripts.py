"""Find the data in a script by reading its literals. A page's script is never run."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any

import msgspec

_DECODER = json.JSONDecoder(strict=False)
STRING = r""""(?:[^"\\\n]++|\\[\s\S])*+"|'(?:[^'\\\n]++|\\[\s\S])*+'|`(?:[^`\\]++|\\[\s\S])*+`"""
#: Most long strings have no quote of their own kind inside, and so their end is found several times as fast.
_LONG_STRING = rf"'[^']*+(?<!\\)'|{STRING}"
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,5})\}|(\r\n|[\s\S]))")
# Python's codec is many times faster, and reads the usual escapes as JavaScript does.
_UNLIKE_PYTHON = re.compile(r"""\\[^xuntr"'\\]""")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
# Each starts with a plain character or word, which a search finds many times faster than a choice.
_JSON_STRINGS = re.compile(rf"JSON\.parse\(\s*({_LONG_STRING})"), re.compile(rf"""= ?(?=["'][{{\[])({_LONG_STRING})""")
#: What comes before the data, in a script that is nothing else.
_DATA_HEAD = re.compile(r"""\s*+(?:(?:\w+ )?[\w$.]+ ?= ?)?(?=[\[{]\s*["\[{])""")
_STREAMED_CHUNK = re.compile(rf"\.push\(\[\s*1\s*,\s*({STRING})")
_LITERAL_START = re.compile(r"""\[\s*+[{\[]|\{\s*+(?:["']|[\w$]{1,60}+\s*+:)""")
_JSON_START = re.compile(r"""[\[\s]{0,200}(?:\{\s*["}]|[-\d"\]tfn\[])""")
_NUMBER_VALUE = re.compile(r"""[:,][\s"'-]*+[0-9]{1,3}+["']?\s*+(?=[,}\]])""")
_STRINGS = re.compile(STRING)
_TOKEN = re.compile(rf"{STRING}|//[^\n]*+|[\[\]{{}}]")
_CODE = re.compile(r"\)\s*(?:=>|\{)")
#: A JavaScript literal is parsed only if this many small numbers stand within this reach of its start.
_DATA_NUMBERS = 8
_DATA_REACH = 3000
#: Each failed parse may have scanned the whole script, so their number is bounded.
_ATTEMPTS = 60


def parse_json(text: str) -> Any:
    """Give the list or object that a text is, all of it, or ``None``."""
    if text[:1] + text[-1:] not in ("{}", "[]"):
        return None
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError):  # The slower decoder takes NaN and raw line breaks.
        return parsed[0] if (parsed := _json(text, 0)) and parsed[1] == len(text) else None


def values_in_script(script: str) -> list[object]:
    if (head := _DATA_HEAD.match(script)) and (value := parse_json(script[head.end() :].rstrip("; \t\r\n"))):
        return [value]
    strings = [found for pattern in _JSON_STRINGS for found in pattern.finditer(script)]
    values: list[object] = []
    code, end = [], 0  # The script without the strings that are read whole, which need no second search.
    for found in sorted(strings, key=re.Match.start):
        if value := parse_json(text := unquote(found[1])):
            values.append(value)
            code.append(script[end : found.start(1) + 1])
            end = max(end, found.end(1) - 1)
        else:
            values += _literals(text)
    return [*values, *_literals("".join([*code, script[end:]]))]


def streamed_values(scripts: list[str]) -> Iterator[object]:
    """Read the payload that Next.js streams in many scripts, cut at any character."""
    yield from _literals("".join(unquote(found[1]) for s in scripts for found in _STREAMED_CHUNK.finditer(s)))


def unquote(literal: str) -> str:
    """Give the text of a JavaScript string literal."""
    text = literal[1:-1]
    if "\\" not in text:
        return text
    text = _as_python(text) or _ESCAPE.sub(_unescape, text)
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _as_python(text: str) -> str | None:
    if _UNLIKE_PYTHON.search(text):
        return None
    try:
        return text.encode("latin-1", "backslashreplace").decode("unicode_escape")
    except UnicodeDecodeError:
        return None


def _unescape(found: re.Match[str]) -> str:
    if code := found[1] or found[2] or found[3]:
        return chr(int(code, 16))
    return _SIMPLE_ESCAPES.get(found[4], found[4])


def _literals(script: str) -> Iterator[object]:
    position, attempts = 0, _ATTEMPTS
    numbers = _Numbers(script)
    while attempts and (found := _LITERAL_START.search(script, position)):
        start = found.start()
        position = start + 1
        try:
            is_json = _JSON_START.match(script, start) is not None and _starts_as_json(script, start)
        except (ValueError, RecursionError):
            is_json = False
            attempts -= 1
        if not is_json and not numbers.crowd_after(start):
            continue
        parsed = _json(script, start) if is_json else None
        if parsed := parsed or _javascript(script, start):
            value, position = parsed
            yield value
        else:
            attempts -= 1


def _starts_as_json(script: str, start: int) -> bool:
    """A JSON error counts the lines before it, so the first try is on the head alone."""
    head = script[start : start + _DATA_REACH]
    try:
        _DECODER.raw_decode(head)
    except json.JSONDecodeError as error:
        return error.pos > len(head) - 10 or error.msg.startswith("Unterminated")
    return True


class _Numbers:
    """Where a script's small numbers are. It is searched once, and no further than is asked."""

    def __init__(self, script: str) -> None:
        self._script = script
        self._ends: deque[int] = deque()
        self._searched = 0

    def crowd_after(self, start: int) -> bool:
        while self._ends and self._ends[0] <= start:
            self._ends.popleft()
        if self._searched < start + _DATA_REACH:
            begin, self._searched = max(start, self._searched), start + 2 * _DATA_REACH
            self._ends.extend(map(re.Match.end, _NUMBER_VALUE.finditer(self._script, begin, self._searched)))
        return len(self._ends) >= _DATA_NUMBERS and self._ends[_DATA_NUMBERS - 1] <= start + _DATA_REACH


def _json(script: str, start: int) -> tuple[object, int] | None:
    try:
        return _DECODER.raw_decode(script, start)
    except (ValueError, RecursionError):
        return None


def _javascript(script: str, start: int) -> tuple[object, int] | None:
    end = end_of_literal(script, start)
    # Data inside a function's body would be lost, so the literals within are read instead.
    if end is None or _CODE.search(_STRINGS.sub("", script[start:end])):
        return None
    value = parse_literal(script[start:end])
    return None if value is None else (value, end)


def parse_literal(literal: str) -> object:
    import chompjs  # Few pages need it.

    try:
        return chompjs.parse_js_object(literal, loader_kwargs={"strict": False})
    except (ValueError, RecursionError):
        return None


def end_of_literal(script: str, start: int) -> int | None:
    depth = 0
    for token in _TOKEN.finditer(script, start):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if not depth:
            return token.end()
    return None
