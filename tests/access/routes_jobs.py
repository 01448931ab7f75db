"""Long work is for whoever asked for it, and not even for the GM."""

from tests.access.roles import PLAYER
from tests.access.route import Route

JOBS = [Route("job $job", get={PLAYER}), Route("job_file $job", get={PLAYER})]
