"""Production rules: the engine, and the facts that a rule of your own can declare."""

from brasileirao.rules.engine import Engine, Production, RuleLoopError
from brasileirao.rules.facts import Visit
from brasileirao.search.state import Search

__all__ = ["Engine", "Production", "RuleLoopError", "Search", "Visit"]
