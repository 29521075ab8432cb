"""What the spiders, the middlewares and the renderers share about requests and responses."""
