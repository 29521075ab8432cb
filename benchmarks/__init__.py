"""Measurements that the docs quote. Run them from the project's root, as modules."""
