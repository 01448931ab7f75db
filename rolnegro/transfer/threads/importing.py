"""The job that imports a thread.

Its terms are the `upload`, the `scene` to add to or the `title` of a new one, what its `names` stand for, and the
choice for each of the `changes`, by its post's key.
"""

from collections import defaultdict
from zoneinfo import ZoneInfo

from django.db.models import F
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Submission, locked_batch
from rolnegro.common.folding import folded
from rolnegro.common.outages.batches import batches
from rolnegro.common.refusals import Refused
from rolnegro.images.quotas import require_disk
from rolnegro.jobs.kinds import JobKind
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.transfer.threads import queries, staging, unstaging, uploads
from rolnegro.transfer.threads.changes import ChangeChoice
from rolnegro.transfer.threads.comparing import compare
from rolnegro.transfer.threads.models import Upload
from rolnegro.transfer.threads.reading.moments import moments_of


def work(job: Job, progress: Progress) -> None:
    upload = Upload.objects.filter(key=job.terms["upload"], member=job.member).first()
    if upload is None:
        raise Refused(_("This preview is no longer valid. Choose the file again."))
    member, campaign = upload.member, upload.member.campaign
    posts, zone = uploads.thread_of(upload).posts, ZoneInfo(upload.zone)
    comparison, choices = compare(campaign, posts, zone), job.terms.get("changes", {})
    chosen = [(one, choices.get(one.post.key)) for one in comparison.changes]
    reworded = {one.post.pk: one.copy for one, choice in chosen if choice == ChangeChoice.TAKE}
    others = {one.at for one, choice in chosen if choice == ChangeChoice.ADD}
    ids = {at: post_id for at, post_id in comparison.known.items() if at not in others}
    new = [at for at in range(len(posts)) if at not in ids]
    if not (new or reworded):
        raise Refused(_("The campaign already has all of these posts."))
    size = staging.size_of(posts[at] for at in new)
    require_disk(job.user_id, size)
    characters = {one.key: one for one in queries.characters(campaign)}
    names: dict[str, str] = job.terms["names"]
    speakers = {folded(name): characters[key] for name, key in names.items() if key in characters}
    to_make = {folded(name): name for name, key in names.items() if key == queries.NEW}

    opening, moments = Submission(member), moments_of(posts, zone)
    scene = campaign.scenes.get(key=staging.open_staging_scene(opening, job.key))
    staged = staging.StagingScene(scene, member.actions.get(form_key=opening.form_key), speakers)
    newcomers: dict[str, list[int]] = defaultdict(list)
    done = 0
    for batch in batches(new, lambda at: len(posts[at].body + posts[at].notes)):
        written = staging.write_batch(staged, [(posts[at], moments[at]) for at in batch])
        for at, post in zip(batch, written, strict=True):
            ids[at] = post.pk
            if name := to_make.get(folded(posts[at].author)):
                newcomers[name].append(post.pk)
        done += len(batch)
        progress(done, len(new))

    order = [(ids[at], one) for at, one in enumerate(moments)]
    into = job.terms["scene"] if new else comparison.scene
    rest = unstaging.StagedImport(order, newcomers, reworded, compared_at=campaign.sequence)
    unstaging.unstage(Submission(member, job.key), scene, rest, into)
    with locked_batch(campaign.pk):
        key = unstaging.close_staging_scene(scene, into=into, title=job.terms["title"])
        Campaign.objects.filter(pk=campaign.pk).update(imported_size=F("imported_size") + size)
        progress.conclude(reverse("release_posts", args=[campaign.key, key]))
    uploads.discard(upload)


def clean_up(job: Job) -> str:
    staging.remove(job.key)
    if job.member and job.member.actions.filter(form_key=job.key).exists():
        return _(
            "The import stopped part of the way. Send the same thread again to bring in what is missing."
        )
    return ""


JOB = JobKind(gettext_lazy("Importing a thread"), work, clean_up)
