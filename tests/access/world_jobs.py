"""A finished piece of long work."""

from io import BytesIO

from rolnegro.common.keys import new_key
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.jobs.running import queue
from tests.access.roles import PLAYER


def finished_job(w):
    job = queue(w.users[PLAYER], "book", new_key(), member=w.members[PLAYER])
    Progress(job).deliver("libro.txt", BytesIO(w.secret("job_file").encode()))
    job.state = Job.State.DONE
    job.save()
    w.keys["job"] = job.key
