"""``brasileirao <command>``: Scrapy's command line with this project's settings, from any folder."""

import os
import sys

__all__ = ["main"]


def main() -> None:
    """Run the command that ``sys.argv`` names."""
    from scrapy.cmdline import execute

    from brasileirao.commands._exit import printing

    os.environ.setdefault("SCRAPY_SETTINGS_MODULE", "brasileirao.settings")
    with printing():  # Scrapy's own commands, and --help, print too.
        execute(["brasileirao", *sys.argv[1:]])


if __name__ == "__main__":
    main()
