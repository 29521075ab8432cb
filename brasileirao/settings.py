"""Scrapy settings. ``docs/arguments.md`` explains the project's own.

In another project, the add-on gives these values to our spiders alone, under any that the user has set.
"""

import os

from scrapy.settings import default_settings as _scrapy

from brasileirao import __version__

BOT_NAME = "brasileirao"
SPIDER_MODULES = ["brasileirao.spiders"]
COMMANDS_MODULE = "brasileirao.commands"
ADDONS = {"brasileirao.addon.Addon": 100}

BRASILEIRAO_RULES: list[str] = []
BRASILEIRAO_CLUBS: list[str] = []
BRASILEIRAO_PAGE_TYPES = True
BRASILEIRAO_RENDER_WAIT = 10
# Room for sixty slow pages and three renders.
BRASILEIRAO_TIME_LIMIT = 300
# Rate limits are mostly counted by the minute. A longer wait means "not today".
BRASILEIRAO_RETRY_AFTER_CAP = 60
# Thirty pages still fit in a start's time.
BRASILEIRAO_CRAWL_DELAY_CAP = 10
# Far longer than reading one page keeps a Redis worker from renewing it.
BRASILEIRAO_LEASE = 30
# scrapy-redis would wait for ever, but a worker's feeds are written when it closes.
MAX_IDLE_TIME_BEFORE_CLOSE = 5
BRASILEIRAO_CHROMIUM: str | None = None
SPLASH_URL = os.environ.get("SPLASH_URL")

USER_AGENT = f"brasileirao/{__version__} (league table crawler; Scrapy)"
ROBOTSTXT_OBEY = True
ROBOTSTXT_USER_AGENT = "brasileirao"
DEFAULT_REQUEST_HEADERS = {
    "Accept": "text/html,application/xhtml+xml,application/json;q=0.9,*/*;q=0.8",
    "Accept-Language": "pt-BR,pt;q=0.9,en;q=0.5",
}
# Also how many starts are searched at once.
CONCURRENT_REQUESTS = 32
# Names are resolved in threads. With fewer, a few that hang would hold up the other starts.
REACTOR_THREADPOOL_MAXSIZE = 2 * CONCURRENT_REQUESTS
CONCURRENT_REQUESTS_PER_DOMAIN = 2
DOWNLOAD_TIMEOUT = 20
DOWNLOAD_MAXSIZE = 32 * 1024 * 1024
DOWNLOAD_VERIFY_CERTIFICATES = True
RETRY_TIMES = 1
# A search's next request comes from its last, so dropping one for its length would end the search unseen.
URLLENGTH_LIMIT = 0
# Scrapy would follow a page that refreshes itself, and lose it. A production rule follows the others.
METAREFRESH_ENABLED = False
DOWNLOAD_HANDLERS = dict.fromkeys(("http", "https"), "brasileirao._download.connections.HttpHandler")


def _without(components: dict[str, int], *names: str) -> dict[str, int]:
    return {path: order for path, order in components.items() if path.rpartition(".")[2] not in names}


# The base lists are replaced, since Scrapy imports a component even to turn it off. It also leaves
# DOWNLOADER_MIDDLEWARES and EXTENSIONS to the user, who can set them without losing the scope or the safe feeds.
DOWNLOADER_MIDDLEWARES_BASE = _without(
    _scrapy.DOWNLOADER_MIDDLEWARES_BASE, "OffsiteMiddleware", "RobotsTxtMiddleware", "CookiesMiddleware"
) | {
    "brasileirao.middlewares.scope.ScopeMiddleware": 50,
    "brasileirao.middlewares.revisit.RevisitMiddleware": 60,
    "brasileirao.middlewares.files.LocalFileMiddleware": 70,
    "brasileirao.middlewares.slots.SlotMiddleware": 80,
    "brasileirao.middlewares.robots.RobotsTxtMiddleware": 100,
    "brasileirao.middlewares.credentials.CredentialsMiddleware": 300,
    # These see a response after it is unpacked (590) and before Scrapy would retry it (550).
    "brasileirao.middlewares.retry_after.RetryAfterMiddleware": 560,
    "brasileirao.middlewares.deadline.DeadlineMiddleware": 565,
    "brasileirao.middlewares.challenge.ChallengeMiddleware": 570,
    "brasileirao.middlewares.splash.SplashMiddleware": 585,
    # This sees a redirect before Scrapy follows it (600).
    "brasileirao.middlewares.credentials.LocationMiddleware": 610,
    "brasileirao.middlewares.cookies.CookiesMiddleware": 700,
    # These come after the cache (900).
    "brasileirao.middlewares.conditional.ConditionalMiddleware": 930,
    "brasileirao.middlewares.crawl_delay.CrawlDelayMiddleware": 940,
    "brasileirao.middlewares.chromium.ChromiumMiddleware": 950,
}
SPIDER_MIDDLEWARES_BASE = _scrapy.SPIDER_MIDDLEWARES_BASE | {
    "brasileirao.middlewares.user_requests.UserRequestMiddleware": 500
}
# The first two would listen on a port.
EXTENSIONS_BASE = _without(_scrapy.EXTENSIONS_BASE, "TelnetConsole", "RemoteControl", "FeedExporter", "CloseSpider") | {
    "brasileirao.feeds.FeedExporter": 0,
    "brasileirao._download.workarounds.CloseSpider": 0,
}

# They come first, so that a pipeline of the user's sees finished items.
ITEM_PIPELINES = {
    "brasileirao.pipelines.TeamPipeline": 0,
    "brasileirao.pipelines.StandingPipeline": 1,
}
# Rows reach the feeds in the table's order.
CONCURRENT_ITEMS = 1

FEED_STORAGES = dict.fromkeys(("", "file"), "brasileirao.feeds.AtomicFileStorage") | {
    "stdout": "brasileirao.feeds.StdoutStorage"
}
FEED_EXPORTERS = {
    "csv": "brasileirao.exporters.CsvExporter",
    "excel": "brasileirao.exporters.ExcelCsvExporter",
    "xlsx": "brasileirao.exporters.XlsxExporter",
    "xmi": "brasileirao.exporters.XmiExporter",
    "xml": "brasileirao.exporters.XmlExporter",
}
FEED_EXPORT_ENCODING = "utf-8"
FEED_STORE_EMPTY = False
