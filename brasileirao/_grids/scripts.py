"""Find the data in a script by reading its literals. A page's script is never run."""

import json
import re
from collections.abc import Iterator

_DECODER = json.JSONDecoder(strict=False)
STRING = r""""(?:[^"\\\n]++|\\[\s\S])*+"|'(?:[^'\\\n]++|\\[\s\S])*+'|`(?:[^`\\]++|\\[\s\S])*+`"""
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,5})\}|(\r\n|[\s\S]))")
# Python's codec is many times faster, and reads the usual escapes as JavaScript does.
_UNLIKE_PYTHON = re.compile(r"""\\(?!x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|[ntr"'\\])""")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
_JSON_STRING = re.compile(rf"""(?:JSON\.parse\(\s*|= ?(?=["'][{{\[]))({STRING})""")
_STREAMED_CHUNK = re.compile(rf"\.push\(\[\s*1\s*,\s*({STRING})")
_LITERAL_START = re.compile(r"""\[\s*[{\[]|\{\s*(?:["']|[\w$]{1,60}\s*:)""")
_NUMBER_VALUE = re.compile(r"""[:,]\s*["']?-?\d{1,3}["']?\s*(?=[,}\]])""")
_STRINGS = re.compile(STRING)
_TOKEN = re.compile(rf"{STRING}|//[^\n]*+|[\[\]{{}}]")
_CODE = re.compile(r"\)\s*(?:=>|\{)")
#: A JavaScript literal is parsed only if this many small numbers stand within this reach of its start.
_DATA_NUMBERS = 8
_DATA_REACH = 3000
#: Each failed parse may have scanned the whole script, so their number is bounded.
_ATTEMPTS = 60


def values_in_script(script: str) -> Iterator[object]:
    for found in _JSON_STRING.finditer(script):
        yield from _literals(unquote(found[1]))
    yield from _literals(script)


def streamed_values(scripts: list[str]) -> Iterator[object]:
    """Read the payload that Next.js streams in many scripts, cut at any character."""
    yield from _literals("".join(unquote(found[1]) for s in scripts for found in _STREAMED_CHUNK.finditer(s)))


def unquote(literal: str) -> str:
    """Give the text of a JavaScript string literal."""
    text = literal[1:-1]
    if "\\" not in text:
        return text
    if _UNLIKE_PYTHON.search(text):
        text = _ESCAPE.sub(_unescape, text)
    else:
        text = text.encode("latin-1", "backslashreplace").decode("unicode_escape")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescape(found: re.Match[str]) -> str:
    if code := found[1] or found[2] or found[3]:
        return chr(int(code, 16))
    return _SIMPLE_ESCAPES.get(found[4], found[4])


def _literals(script: str) -> Iterator[object]:
    position, attempts = 0, _ATTEMPTS
    while attempts and (found := _LITERAL_START.search(script, position)):
        start = found.start()
        position = start + 1
        head = script[start : start + _DATA_REACH]
        try:
            # A JSON error counts the lines before it, so the first try is on the head alone.
            _DECODER.raw_decode(head)
        except json.JSONDecodeError as error:
            is_json = error.pos > len(head) - 10 or error.msg.startswith("Unterminated")
        except (ValueError, RecursionError):
            is_json = False
            attempts -= 1
        else:
            is_json = True
        if not is_json and len(_NUMBER_VALUE.findall(head)) < _DATA_NUMBERS:
            continue
        parsed = _json(script, start) if is_json else None
        if parsed := parsed or _javascript(script, start):
            value, position = parsed
            yield value
        else:
            attempts -= 1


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
