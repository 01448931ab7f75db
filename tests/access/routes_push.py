"""Installing the site, a reader's devices, and a campaign's Discord channel."""

from tests.access.roles import ALL
from tests.access.route import Route

PUSH = [
    Route("manifest", get=ALL, public=True),
    Route("service_worker", get=ALL, public=True),
]
