"""A page, decoded and parsed once: its tree, its outline and the data in its scripts."""
