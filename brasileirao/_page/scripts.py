"""Find the data in a script by reading its literals. A page's script is never run."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

#: A JavaScript string, in any of its three kinds of quotes.
STRING = r""""(?:[^"\\\n]++|\\[\s\S])*+"|'(?:[^'\\\n]++|\\[\s\S])*+'|`(?:[^`\\]++|\\[\s\S])*+`"""
_STRING = re.compile(STRING)
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,5})\}|(\r\n|[\s\S]))")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
#: Strings that hold JSON: the argument of ``JSON.parse``, and an assigned or streamed one that starts as JSON does.
_JSON_STRINGS = (
    re.compile(rf"JSON\.parse\(\s*({STRING})"),
    re.compile(rf"""= ?(?=["'][{{\[])({STRING})"""),
    re.compile(rf"""\.enqueue\((?="\[)({STRING})"""),
)
#: Angular writes the state that it hands to the browser with escapes of its own.
_ANGULAR_ESCAPES = {"&q;": '"', "&s;": "'", "&l;": "<", "&g;": ">", "&a;": "&"}
_STREAMED_CHUNK = re.compile(rf"\.push\(\[\s*1\s*,\s*({STRING})")
_LITERAL_START = re.compile(r"""\[\s*+[{\[]|\{\s*+(?:["']|[\w$]{1,60}+\s*+:)""")
_JSON_START = re.compile(r"""[\[\s]{0,200}(?:\{\s*["}]|[-\d"\]tfn\[])""")
_SMALL_NUMBER_VALUE = re.compile(r"""[:,][\s"'-]*+[0-9]{1,3}+["']?\s*+(?=[,}\]])""")
_BRACKET_OR_SKIPPED = re.compile(rf"{STRING}|//[^\n]*+|[\[\]{{}}]")
_STRING_OR_HOLE = re.compile(rf"{STRING}|,(?=,)")
_FUNCTION_BODY = re.compile(r"\)\s*(?:=>|\{)")
#: It takes raw line breaks in strings, which pages do have.
_DECODER = json.JSONDecoder(strict=False)
#: A literal's first characters tell whether it is JSON, and whether it is data: that has this many small numbers.
_HEAD = 3000
_DATA_NUMBERS = 8
#: An error this near the end of the head comes from the cut, not from the text.
_CUT_MARGIN = 10
#: Each failed parse may have scanned the whole script, so their number is bounded.
_MAX_FAILURES = 60


def parse_json(text: str) -> Any:
    """Give the list or object that a text is, all of it, or ``None``.

    >>> parse_json('{"a": [1]}'), parse_json("[1] and more")
    ({'a': [1]}, None)
    """
    if text[:1] + text[-1:] not in ("{}", "[]"):
        return None
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None


def values_in_script(script: str) -> list[object]:
    """List the data that a script spells out: JSON, JSON in strings, and JavaScript literals.

    >>> values_in_script('''start(); var a = JSON.parse('[{"x": 1}]'), b = {"y": 2};''')
    [[{'x': 1}], {'y': 2}]
    """
    if script.startswith("{&q;"):
        for escape, character in _ANGULAR_ESCAPES.items():
            script = script.replace(escape, character)
    whole = parse_json(script.strip()) or _json_lines(script.strip())
    if whole:
        return [whole]
    values: list[object] = []
    for pattern in _JSON_STRINGS:
        for found in pattern.finditer(script):
            text = unquote(found[1])
            value = parse_json(text)
            values += [value] if value else _literals(text)
        script = pattern.sub("''", script)
    return [*values, *_literals(script)]


def _json_lines(text: str) -> Any:
    r"""Give the list of objects in a text that has one on each line, or ``None``.

    >>> _json_lines('{"a": 1}\n{"a": 2}')
    [{'a': 1}, {'a': 2}]
    """
    if not text.startswith("{"):
        return None
    lines = [line for line in text.split("\n") if line.strip()]
    return parse_json(f"[{','.join(lines)}]")


def streamed_values(scripts: list[str]) -> Iterator[object]:
    """Read the payload that Next.js streams in many scripts, cut at any character."""
    chunks = [unquote(found[1]) for script in scripts for found in _STREAMED_CHUNK.finditer(script)]
    return _literals("".join(chunks))


def unquote(literal: str) -> str:
    r"""Give the text of a JavaScript string literal.

    >>> unquote(r"'S\u00e3o \x50aulo'")
    'São Paulo'
    """
    text = _ESCAPE.sub(_unescaped, literal[1:-1])
    # An emoji is escaped as two halves, which UTF-16 puts together.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2] or escape[3]
    if code:
        return chr(int(code, 16))
    return _SIMPLE_ESCAPES.get(escape[4], escape[4])


def _literals(script: str) -> Iterator[object]:
    """Give the outermost literals that are data. After one that cannot be read, those inside it are tried."""
    numbers: list[int] | None = None
    position = failures = 0
    while failures < _MAX_FAILURES:
        found = _LITERAL_START.search(script, position)
        if found is None:
            return
        start = found.start()
        position = start + 1
        parsed = None
        if _starts_as_json(script, start):
            parsed = _json_at(script, start)
        else:
            if numbers is None:
                numbers = [number.end() for number in _SMALL_NUMBER_VALUE.finditer(script)]
            if bisect(numbers, start + _HEAD) - bisect(numbers, start) < _DATA_NUMBERS:
                continue
        parsed = parsed or _javascript_at(script, start)
        if parsed is None:
            failures += 1
        else:
            value, position = parsed
            yield value


def _starts_as_json(script: str, start: int) -> bool:
    """Try the head alone: an error in the whole script would count all the lines before it, each time."""
    if not _JSON_START.match(script, start):
        return False
    head = script[start : start + _HEAD]
    try:
        _DECODER.raw_decode(head)
    except json.JSONDecodeError as error:
        return error.pos > len(head) - _CUT_MARGIN or error.msg.startswith("Unterminated")
    except (ValueError, RecursionError):
        return True  # The full parse fails too, and is counted.
    return True


def _json_at(script: str, start: int) -> tuple[object, int] | None:
    """Give the JSON value that starts at a place, and where it ends."""
    try:
        return _DECODER.raw_decode(script, start)
    except (ValueError, RecursionError):
        return None


def _javascript_at(script: str, start: int) -> tuple[object, int] | None:
    """Give the literal that starts at a place, and where it ends. One with a function in it is code, not data."""
    end = end_of_literal(script, start)
    if end is None or _FUNCTION_BODY.search(_STRING.sub("", script[start:end])):
        return None
    value = parse_literal(script[start:end])
    return None if value is None else (value, end)


def parse_literal(literal: str) -> object:
    """Give the value of a JavaScript literal, or ``None``."""
    import chompjs  # Few pages need it.

    if ",," in literal:  # An array may leave an entry out.
        literal = _STRING_OR_HOLE.sub(lambda found: ",null" if found[0] == "," else found[0], literal)
    try:
        return chompjs.parse_js_object(literal, loader_kwargs={"strict": False})
    except (ValueError, RecursionError):
        return None


def end_of_literal(script: str, start: int) -> int | None:
    """Find where the bracket at ``start`` is closed, passing over strings and comments.

    >>> end_of_literal("{a: '}'} + 1", 0)
    8
    """
    depth = 0
    for token in _BRACKET_OR_SKIPPED.finditer(script, start):
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
        if depth == 0:
            return token.end()
    return None
