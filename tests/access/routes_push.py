"""Installing the site, a reader's devices, and a campaign's Discord channel."""

from tests.access.roles import ALL, GMS, SIGNED_IN
from tests.access.route import Route, status

PUSH = [
    Route("manifest", get=ALL, public=True),
    Route("service_worker", get=ALL, public=True),
    Route("add_device", post=SIGNED_IN, writes=False),
    Route("renew_device", SIGNED_IN, status(200, SIGNED_IN), writes=False),
    Route("remove_device", post=SIGNED_IN, writes=False),
    Route("discord $campaign", GMS, status(422, GMS)),
    Route("try_discord $campaign", post=GMS, writes=False),
    Route("remove_discord $campaign", post=GMS),
]
