"""Tell a news article from a news portal and from any other page, by the shape of its tree alone."""

from brasileirao._page.page import Page
from brasileirao._pagetype.model import CLASSES, Model, load_model, shipped_model
from brasileirao._pagetype.structure import structural_features

__all__ = ["CLASSES", "Model", "load_model", "page_probabilities"]


def page_probabilities(page: Page, model: Model | None = None) -> dict[str, float]:
    """Give ``{"news": p, "portal": p, "other": p}``. The page's tree is reused, and left as it was."""
    return (model or shipped_model()).probabilities(structural_features(page.root))
