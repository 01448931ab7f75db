"""The job that imports a thread.

Its terms are the `upload`, the `scene` to add to or the `title` of a new one, and what its `names` stand for.
"""

from collections import defaultdict
from zoneinfo import ZoneInfo

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Submission
from rolnegro.folding import folded
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import Progress
from rolnegro.threads import queries, staging, uploads
from rolnegro.threads.models import Upload


def work(job: Job, progress: Progress) -> None:
    upload = Upload.objects.filter(key=job.terms["upload"], member=job.member).first()
    if upload is None:
        raise Refused(_("This preview is no longer valid. Choose the file again."))
    member, campaign = upload.member, upload.member.campaign
    known = queries.origins(campaign).count()
    posts = queries.not_yet_in(campaign, uploads.thread_of(upload).posts)
    if not posts:
        raise Refused(_("The campaign already has all of these posts."))
    characters = {one.key: one for one in queries.characters(campaign)}
    names: dict[str, str] = job.terms["names"]
    speakers = {folded(name): characters[key] for name, key in names.items() if key in characters}
    to_make = {folded(name): name for name, key in names.items() if key == queries.NEW}

    opening = Submission(member)
    scene = campaign.scenes.get(key=staging.open_stage(opening, job.key))
    stage = staging.Stage(
        scene, member.actions.get(form_key=opening.form_key), ZoneInfo(upload.zone), speakers
    )
    newcomers: dict[str, list[int]] = defaultdict(list)
    for start in range(0, len(posts), staging.BATCH):
        batch = posts[start : start + staging.BATCH]
        for old, post in zip(batch, staging.write_batch(stage, batch), strict=True):
            if name := to_make.get(folded(old.author)):
                newcomers[name].append(post.pk)
        progress(start + len(batch), len(posts))

    with transaction.atomic():
        key = staging.publish(
            Submission(member),
            scene,
            into=job.terms["scene"],
            title=job.terms["title"],
            newcomers=newcomers,
            known=known,
        )
        progress.conclude(reverse("release_posts", args=[campaign.key, key]))
    uploads.discard(upload)


def clean_up(job: Job) -> None:
    staging.remove(job.key)
