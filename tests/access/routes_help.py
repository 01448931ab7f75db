"""The guides are for anyone, and a campaign's rules for its members."""

from tests.access.roles import ALL, MEMBERS, NOBODY
from tests.access.route import Route

HELP = [
    Route("help", get=ALL, public=True),
    Route("help_topic new-player", get=ALL, public=True),
    Route("help_topic fights", get=NOBODY, public=True),
    Route("campaign_help $campaign", get=MEMBERS),
    Route("campaign_help_topic $campaign tests", get=MEMBERS),
    Route("campaign_help_topic $campaign rolls", get=MEMBERS),
]
