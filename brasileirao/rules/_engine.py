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
    return [
        value
        for value in vars(module).values()
        if inspect.isclass(value)
        and issubclass(value, Production)
        and not inspect.isabstract(value)
        and value.__module__ == module.__name__
    ]


@cache
def declarations(rule: type[Production]) -> dict[str, type]:
    hints = {name: hint for name, hint in get_type_hints(rule).items() if get_origin(hint) is not ClassVar}
    hints.pop("priority", None)
    for name, hint in hints.items():
        if not inspect.isclass(hint):
            raise TypeError(f"{rule.__name__}.{name} must be declared with a class, not {hint}")
    return hints


@dataclass
class _Entry:
    fact: object
    #: Changes whenever the fact is told or modified, and is never used again.
    stamp: int


class Engine:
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
        for fact in facts:
            if id(fact) not in self._memory:
                self._memory[id(fact)] = _Entry(fact, self._stamp())

    def modified(self, fact: object) -> None:
        """Say that a fact has changed, so that every rule is tried on it again."""
        if id(fact) not in self._memory:
            raise ValueError(f"a {type(fact).__name__} was modified that the engine was never told")
        self._memory[id(fact)].stamp = self._stamp()

    def retract(self, fact: object) -> None:
        self._memory.pop(id(fact), None)

    def run(self) -> None:
        """Fire rules until none can."""
        while activation := next(self._activations(), None):
            name = type(activation).__name__
            if len(self.fired) >= self._max_firings:
                raise RuleLoopError(f"rules fired {self._max_firings} times without end; the last was {name}")
            self.fired.append(name)
            activation.then()

    def _stamp(self) -> int:
        self._latest += 1
        return self._latest

    def _activations(self) -> Iterator[Production]:
        for rule in self._rules:
            if self._exhausted.get(rule) == self._latest:
                continue
            latest, declared = self._latest, declarations(rule)
            pools = [[e for e in self._memory.values() if isinstance(e.fact, kind)] for kind in declared.values()]
            for entries in product(*pools):
                stamps = tuple([entry.stamp for entry in entries])
                if (rule, stamps) in self._tried or len(set(stamps)) < len(stamps):
                    continue
                self._tried.add((rule, stamps))
                activation = rule(self, **{name: e.fact for name, e in zip(declared, entries, strict=True)})
                if activation.when():
                    yield activation
            self._exhausted[rule] = latest
