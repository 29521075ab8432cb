"""A linear model as a JSON file: how it is read, checked and applied."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from lxml import etree

from brasileirao._pagetype.structure import FEATURES_VERSION, structural_features
from brasileirao.errors import ArgumentError

Class = Literal["news", "portal", "other"]
CLASSES: tuple[Class, ...] = get_args(Class)

FORMAT = "brasileirao-pagetype"
#: Raise it whenever the file's layout changes.
VERSION = 1

#: Trained values stay below a thousand. Within this bound no sum of products can overflow.
_Number = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]


class ModelError(ArgumentError):
    """A model file that cannot be used."""


class Term(msgspec.Struct, frozen=True):
    """One feature's part in the score of each class."""

    #: The range seen in training. Values are held within it, so that one odd amount cannot outvote the rest.
    low: _Number
    high: _Number
    weights: tuple[_Number, ...]


class _Header(msgspec.Struct, frozen=True):
    format: str
    version: int


class Model(_Header, frozen=True):
    """A multinomial logistic regression over the structural features."""

    features_version: int
    pages: int
    sites: int
    classes: tuple[Class, ...]
    intercepts: tuple[_Number, ...]
    terms: dict[str, Term]

    def __post_init__(self) -> None:
        if not len(set(self.classes)) == len(self.classes) > 1:
            raise ValueError("it needs two or three different classes")
        if len(self.intercepts) != len(self.classes):
            raise ValueError("it needs one intercept for each class")
        for name, term in self.terms.items():
            if len(term.weights) != len(self.classes) or term.low > term.high:
                raise ValueError(f"{name!r} needs a range and one weight for each class")

    def probabilities(self, features: Mapping[str, float]) -> dict[str, float]:
        """Give the probability of each class. One that the model was not trained on has 0."""
        scores = dict(zip(self.classes, self.intercepts, strict=True))
        for name, term in self.terms.items():
            value = min(max(features[name], term.low), term.high)
            for label, weight in zip(self.classes, term.weights, strict=True):
                scores[label] += weight * value
        highest = max(scores.values())
        odds = {label: exp(score - highest) for label, score in scores.items()}
        return {label: odds.get(label, 0.0) / sum(odds.values()) for label in CLASSES}

    def to_json(self) -> bytes:
        """Give the model's file."""
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


@cache
def shipped_model() -> Model:
    """Load the model that comes with the package."""
    return _decode((files("brasileirao._pagetype") / "data" / "model.json").read_bytes(), "the shipped model")


def load_model(path: str | os.PathLike[str]) -> Model:
    """Raises ``ModelError`` if the file is missing, damaged, or made for another version."""
    try:
        content = Path(path).expanduser().read_bytes()
    except OSError as error:
        raise ModelError(f"model: cannot read {path}: {error.strerror}") from None
    return _decode(content, os.fspath(path))


def _decode(content: bytes, name: str) -> Model:
    """Check the format and its version first, so that a newer file is not called damaged."""
    try:
        header = msgspec.json.decode(content, type=_Header)
        if header.format != FORMAT:
            raise ModelError(f"model: {name} is not a page-type model: its format is {header.format!r}")
        _check_version(name, "file", header.version, VERSION)
        model = msgspec.json.decode(content, type=Model)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ModelError(f"model: {name} is damaged, or is not a page-type model: {error}") from None
    _check_version(name, "features", model.features_version, FEATURES_VERSION)
    known = structural_features(etree.Element("html"))
    odd = sorted(known.keys() ^ model.terms.keys())
    if odd:
        fault = "is missing" if odd[0] in known else "is unknown"
        raise ModelError(f"model: {name} is damaged: the feature {odd[0]!r} {fault}")
    return model


def _check_version(name: str, part: str, found: int, ours: int) -> None:
    versions = f"{part} version {found}, not {ours}"
    if found > ours:
        raise ModelError(f"model: {name} is from a newer brasileirao ({versions}): upgrade, or train it again")
    if found < ours:
        raise ModelError(f"model: {name} is from an older brasileirao ({versions}): train it again")
