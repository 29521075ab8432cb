"""A reason with a weight, for deciding whether a card or a record is a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Evidence(Generic[Subject]):
    """One reason to take something for a game or, with a negative weight, not to."""

    holds: Callable[[Subject], bool]
    weight: int
    reason: str
