"""Production rules: the engine, and the facts that a rule of your own can declare."""

from brasileirao._search.state import Search
from brasileirao.rules._engine import Engine, Production, RuleLoopError
from brasileirao.rules._facts import Visit

__all__ = ["Engine", "Production", "RuleLoopError", "Search", "Visit"]
