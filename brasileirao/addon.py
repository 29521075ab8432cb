"""Make the spiders work in any Scrapy project: ``ADDONS = {"brasileirao.addon.Addon": 100}``."""

from scrapy.settings import BaseSettings

from brasileirao import settings as our_settings

__all__ = ["Addon"]

#: These describe a whole project, so they stay the user's.
_PROJECT_SETTINGS = ("ADDONS", "BOT_NAME", "COMMANDS_MODULE", "SPIDER_MODULES")
#: The user's entries in these are added to ours, where Scrapy would put them in the place of ours.
_MERGED_SETTINGS = ("ITEM_PIPELINES", "DOWNLOAD_HANDLERS", "FEED_EXPORTERS", "FEED_STORAGES")


class Addon:
    """Adds the ``standings`` and ``matches`` spiders to a project, and gives them their settings."""

    @classmethod
    def update_pre_crawler_settings(cls, settings: BaseSettings) -> None:
        """Add our spiders. They come first, so that a spider of the user's with the same name wins."""
        modules = settings.getlist("SPIDER_MODULES")
        missing = [module for module in our_settings.SPIDER_MODULES if module not in modules]
        settings.set("SPIDER_MODULES", [*missing, *modules], settings.getpriority("SPIDER_MODULES") or 0)

    @classmethod
    def update_spider_settings(cls, settings: BaseSettings) -> None:
        """Give one crawl the values of ``settings.py``, except where the user has set their own.

        Our spiders call this from their ``update_settings``. An add-on's hook of that name would also reach the
        project's other spiders, and runs only after the spider, which reads its settings, has been built.
        """
        for name, value in vars(our_settings).items():
            if name in _MERGED_SETTINGS:
                settings.set(name, value | settings.getdict(name), settings.getpriority(name) or "addon")
            elif name.isupper() and name not in _PROJECT_SETTINGS:
                settings.set(name, value, "addon")
