"""For scrapyd-deploy, which would otherwise write a setup.py of its own. The project is described in pyproject.toml."""

from setuptools import setup

setup()
