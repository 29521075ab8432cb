"""``brasileirao <command>``: Scrapy's command line with this project's settings, from any folder."""

import os
import sys

__all__ = ["main"]


def main() -> None:
    from scrapy.cmdline import execute

    os.environ.setdefault("SCRAPY_SETTINGS_MODULE", "brasileirao.settings")
    execute(["brasileirao", *sys.argv[1:]])


if __name__ == "__main__":
    main()
