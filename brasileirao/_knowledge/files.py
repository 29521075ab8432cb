"""Read a TOML file into a typed structure, or say what is wrong with it."""

import re
import tomllib
from importlib import resources
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from brasileirao._text import Phrases, decoded
from brasileirao.errors import KnowledgeError

FORMAT_VERSION = 1


class Section(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """A TOML table. An unknown key is an error, since it is most often a typo."""


_S = TypeVar("_S", bound=Section)


def shipped(*names: str) -> Traversable:
    """Locate a data file, also inside a zipped egg."""
    return resources.files("brasileirao").joinpath("/".join(("_knowledge", "data", *names)))


def mistake(file: Traversable, key: str, cause: str) -> KnowledgeError:
    return KnowledgeError(f"{file}: {key}: {cause}")


def read(file: Traversable, shape: type[_S]) -> _S:
    try:
        data = tomllib.loads(decoded(file.read_bytes()))
    except OSError as error:
        raise KnowledgeError(f"{file}: cannot be read: {error.strerror}") from None
    except tomllib.TOMLDecodeError as error:
        raise KnowledgeError(f"{file}: not valid TOML: {error}") from None
    version = data.pop("version", FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise mistake(file, "version", f"this release reads version {FORMAT_VERSION}, not {version!r}")
    try:
        return msgspec.convert(data, shape, dec_hook=_make_phrases)
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        raise mistake(file, _name_key(data, shape, where.rstrip("`")) or "top level", cause) from None


def _make_phrases(_kind: type, words: list[str]) -> Phrases:
    """A field declared as ``Phrases`` is a list of texts in the file."""
    return Phrases(words)


def _name_key(data: dict[str, object], shape: type[Section], where: str) -> str:
    """Put the real key where msgspec writes ``table[...]``, by finding the entry that fails alone."""
    found = re.match(r"(\w+)\[\.\.\.\]", where)
    table = data.get(found[1]) if found else None
    if found and isinstance(table, dict):
        for key, entry in table.items():
            try:
                msgspec.convert({key: entry}, shape.__annotations__[found[1]])
            except msgspec.ValidationError:
                return where.replace("[...]", f".{key}", 1)
    return where
