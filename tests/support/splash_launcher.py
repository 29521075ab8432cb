"""Start Splash 3.5 on today's libraries. Run it with the Python of .splash: see .ci/install-services."""

import json
import sys
from types import SimpleNamespace

import lupa.lua52
from PyQt5.QtCore import QTimer


def main():
    sys.modules["lupa"] = lupa.lua52  # Splash's scripts are for Lua 5.2, which is no longer the default.
    start = QTimer.start
    QTimer.start = lambda timer, *interval: start(timer, *map(round, interval))  # PyQt now refuses floats.

    import splash.render_options
    import splash.server

    splash.render_options.json = SimpleNamespace(loads=lambda text, encoding=None: json.loads(text))
    splash.server.main()


if __name__ == "__main__":
    main()
