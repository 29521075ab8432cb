"""The forward-chaining engine."""

from dataclasses import dataclass, field

import pytest

from brasileirao.rules import Engine, Production, RuleLoopError


@dataclass
class Counter:
    value: int
    log: list = field(default_factory=list)


@dataclass(frozen=True)
class Limit:
    value: int


class CountUp(Production):
    counter: Counter
    limit: Limit

    def when(self):
        return self.counter.value < self.limit.value

    def then(self):
        self.counter.value += 1
        self.engine.modified(self.counter)


class Note(Production):
    priority = 5
    counter: Counter

    def then(self):
        self.counter.log.append(self.counter.value)


def run(rules, *facts, **options):
    engine = Engine(rules, **options)
    engine.tell(*facts)
    engine.run()
    return engine


def test_a_modified_fact_is_evaluated_again_in_order_of_priority():
    engine = run([CountUp, Note], counter := Counter(0), Limit(2))
    assert (counter.log, engine.fired) == ([0, 1, 2], ["Note", "CountUp", "Note", "CountUp", "Note"])


def test_a_rule_fires_once_for_each_fact_and_needs_all_its_declarations():
    assert run([CountUp, Note], Counter(0), Counter(0)).fired == ["Note", "Note"]


def test_facts_that_rules_tell_and_retract():
    class Raise(Production):
        priority = 9
        limit: Limit

        def when(self):
            return self.limit.value == 9

        def then(self):
            self.engine.retract(self.limit)
            self.engine.tell(Limit(3))

    run([CountUp, Raise], counter := Counter(0), Limit(9))
    assert counter.value == 3


def test_endless_firing_is_stopped_and_named():
    with pytest.raises(RuleLoopError, match="CountUp"):
        run([CountUp], Counter(0), Limit(10**9), max_firings=50)


def test_a_declaration_must_be_a_class():
    class Vague(Production):
        counter: Counter | None

        def then(self):
            raise AssertionError

    with pytest.raises(TypeError, match=r"Vague\.counter"):
        run([Vague])
