"""``scrapy pagetype classify|features|graph|train|evaluate``"""

import argparse

from scrapy.commands import ScrapyCommand

from brasileirao.commands._exit import printing, refuse, refuse_options, refusing
from brasileirao.commands._pagetype_actions import ACTIONS, Job
from brasileirao.commands._running import set_up

__all__ = ["Command"]

#: Each option, with the actions that take it.
_OPTIONS = {
    "model": ("FILE", ("classify",), "a model made by train, instead of the shipped one"),
    "features": ("SETS", ("features", "evaluate"), "EN1-EN3, ET1-ET4, EC1-EC4, union, structure or all, with commas"),
    "format": ("NAME", ("classify", "features", "evaluate"), "csv, json or (features) arff; default: by -o's suffix"),
    "folds": ("N", ("evaluate",), "parts in a cross-validation (default: 10)"),
    "repeats": ("N", ("evaluate",), "how often to cross-validate (default: 10)"),
    "seed": ("N", ("evaluate",), "what the splits are drawn from (default: 0)"),
}


class Command(ScrapyCommand):
    requires_project = True

    def syntax(self) -> str:
        return f"{'|'.join(ACTIONS)} [options] <url|file|corpus> ..."

    def short_desc(self) -> str:
        return "Tell news articles, news portals and other pages apart by their structure"

    def long_desc(self) -> str:
        return " ".join([f"{self.short_desc()}.", *(f"{name}: {action.__doc__}" for name, action in ACTIONS.items())])

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.error = refuse  # type: ignore[method-assign]  # One line, without the usage.
        parser.add_argument("-o", "-O", "--output", metavar="FILE", help="replace FILE, instead of printing")
        for name, (metavar, actions, text) in _OPTIONS.items():
            parser.add_argument(f"--{name}", metavar=metavar, help=f"{', '.join(actions)}: {text}")

    @refusing()
    def process_options(self, args: list[str], opts: argparse.Namespace) -> None:
        super().process_options(args, opts)
        set_up(self.settings, feeds=False)

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        refuse_options(args)
        if not args:
            refuse(f"action: name one of {', '.join(ACTIONS)}")
        if args[0] not in ACTIONS:
            refuse(f"action: {args[0]!r} is none of {', '.join(ACTIONS)}")
        for name, (_, actions, _) in _OPTIONS.items():
            if getattr(opts, name) is not None and args[0] not in actions:
                refuse(f"--{name}: it is for {' and '.join(actions)}, not for {args[0]}")
        assert self.crawler_process
        self.exitcode = ACTIONS[args[0]](Job(args[1:], opts, self.crawler_process))
