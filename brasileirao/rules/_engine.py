"""A small forward-chaining engine over plain objects, after JEOPS."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import ModuleType
from typing import ClassVar, get_origin, get_type_hints

MAX_FIRINGS = 10_000


class RuleLoopError(RuntimeError):
    """Rules went on firing, most likely because an action never falsifies its own condition."""


class Production(ABC):
    """A rule. Its annotated attributes are its declarations: it is tried on every combination of such facts."""

    #: Of the rules that can fire, the highest goes first, and then the earliest defined.
    priority: ClassVar[int] = 0

    def __init__(self, engine: "Engine", **facts: object) -> None:
        self.engine = engine
        vars(self).update(facts)

    def when(self) -> bool:
        """The conditions. They are evaluated again only when one of the facts is modified."""
        return True

    @abstractmethod
    def then(self) -> None:
        """The actions."""


def productions_in(module: ModuleType) -> list[type[Production]]:
    """List the rules that a module defines, in order. Those that it imports are not its own."""
    classes = [value for value in vars(module).values() if inspect.isclass(value)]
    own = [cls for cls in classes if cls.__module__ == module.__name__]
    return [cls for cls in own if issubclass(cls, Production) and not inspect.isabstract(cls)]


@cache
def declarations(rule: type[Production]) -> dict[str, type]:
    """Give the class of each fact that a rule declares. Raise ``TypeError`` for a declaration that is no class."""
    hints = {name: hint for name, hint in get_type_hints(rule).items() if get_origin(hint) is not ClassVar}
    hints.pop("priority", None)
    for name, hint in hints.items():
        if not inspect.isclass(hint):
            raise TypeError(f"{rule.__name__}.{name} must be declared with a class, not {hint}")
    return hints


@dataclass
class _Entry:
    """A fact in the working memory."""

    fact: object
    #: Changes whenever the fact is told or modified, and is never used again.
    stamp: int


class Engine:
    """Holds facts, and fires rules on them. A rule fires once for the same facts, until one of them is modified."""

    def __init__(self, rules: Iterable[type[Production]], max_firings: int = MAX_FIRINGS) -> None:
        self._rules = sorted(rules, key=lambda rule: -rule.priority)
        self._max_firings = max_firings
        self._memory: dict[int, _Entry] = {}
        self._latest = 0
        #: For each rule, the latest stamp when it had been tried on every combination of facts.
        self._exhausted: dict[type[Production], int] = {}
        self._tried: set[tuple[type[Production], tuple[int, ...]]] = set()
        #: The names of the rules that fired, in order.
        self.fired: list[str] = []

    def tell(self, *facts: object) -> None:
        """Add facts. One that is known already stays as it is."""
        for fact in facts:
            if id(fact) not in self._memory:
                self._memory[id(fact)] = _Entry(fact, self._stamp())

    def modified(self, fact: object) -> None:
        """Say that a fact has changed, so that every rule is tried on it again."""
        if id(fact) not in self._memory:
            raise ValueError(f"a {type(fact).__name__} was modified that the engine was never told")
        self._memory[id(fact)].stamp = self._stamp()

    def retract(self, fact: object) -> None:
        """Take a fact away."""
        self._memory.pop(id(fact), None)

    def run(self) -> None:
        """Fire rules until none can."""
        while activation := self._next_activation():
            name = type(activation).__name__
            if len(self.fired) >= self._max_firings:
                raise RuleLoopError(f"rules fired {self._max_firings} times without end; the last was {name}")
            self.fired.append(name)
            activation.then()

    def _stamp(self) -> int:
        self._latest += 1
        return self._latest

    def _next_activation(self) -> Production | None:
        """Find the rule of highest priority whose conditions hold for facts that it has not been tried on."""
        for rule in self._rules:
            if self._exhausted.get(rule) == self._latest:
                continue
            latest = self._latest
            for entries in self._combinations(rule):
                trial = (rule, tuple(entry.stamp for entry in entries.values()))
                if trial in self._tried:
                    continue
                self._tried.add(trial)
                activation = rule(self, **{name: entry.fact for name, entry in entries.items()})
                if activation.when():
                    return activation
            self._exhausted[rule] = latest
        return None

    def _combinations(self, rule: type[Production]) -> Iterator[dict[str, _Entry]]:
        """Give each way to fill a rule's declarations with facts of their classes, using no fact twice."""
        declared = declarations(rule)
        candidates = [self._entries_of(kind) for kind in declared.values()]
        for entries in product(*candidates):
            if len({entry.stamp for entry in entries}) == len(entries):
                yield dict(zip(declared, entries, strict=True))

    def _entries_of(self, kind: type) -> list[_Entry]:
        return [entry for entry in self._memory.values() if isinstance(entry.fact, kind)]
