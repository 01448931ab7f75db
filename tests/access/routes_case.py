"""Everyone opens the case file, and finds in it what they know."""

from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route

CASE = [
    Route("case $campaign", get=MEMBERS),
    Route("case_entry $campaign $public_entry", get=MEMBERS),
    Route("case_entry $campaign $gretas_entry", get=GRETAS),
    Route("case_entry $campaign $undelivered_entry", get=GMS),
]
