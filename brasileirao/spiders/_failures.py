"""What a page that could not be fetched means for its search."""

from twisted.python.failure import Failure

from brasileirao._download.failures import OUT_OF_TIME, describe_failure, is_block
from brasileirao._download.rendering import Renderer
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.state import Search


def record_failure(failure: Failure, search: Search, lead: Lead, renderer: Renderer) -> str:
    """Tell the search of a block, of the end of its time, or of what else to try. Give the cause in a few words."""
    reason = describe_failure(failure)
    if is_block(failure):
        # An advertiser's frame that refuses crawlers says nothing about the portal.
        is_promising = lead.tier <= Tier.USUAL or lead.kind == "link"
        if is_promising and not search.block:
            search.block = (lead.url, reason)
    elif search.is_late:
        search.ran_out_of_time = True
        reason = OUT_OF_TIME
    elif lead.kind == "render":
        search.remedies[renderer.failed(failure, reason)] = None
    elif lead.url == search.start.url and search.start.alternative:
        host_answered = hasattr(failure.value, "response")
        if not host_answered:
            search.add([Lead(search.start.alternative, "start", tier=Tier.NOW, is_start=True)])
    return reason
