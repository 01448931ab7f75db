"""Threads from another site: one released to both players, one partly to Greta, and one awaiting its preview."""

from datetime import UTC, datetime

from rolnegro.common.keys import new_key
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.scenes.models import Post
from rolnegro.transfer.threads import importing, uploads
from rolnegro.transfer.threads.releasing import release
from rolnegro.transfer.threads.taking_back import erasure_of
from tests.access.roles import GM


def threads(w):
    def upload(text):
        return uploads.keep(w.members[GM], [("hilo", text.encode())], "UTC").key

    def bring(title, key):
        terms = {"upload": key, "scene": "", "title": title, "names": {}}
        running = {"state": Job.State.RUNNING, "form_key": new_key(), "terms": terms}
        job = Job.objects.create(user=w.users[GM], member=w.members[GM], **running)
        importing.work(job, Progress(job))
        job.delete()
        return w.members[GM].campaign.scenes.get(title=title).key

    prologue = upload(f"01/02/2024, 10:00\nDirector\n{w.secret('post_released_to_both')}")
    release(w.by(GM), bring("El prólogo", prologue), w.named("greta", "lourdes"))

    old = upload(
        f"01/03/2024, 10:00\nDirector\n{w.secret('released_post')}\n- Tiradas (2)\n"
        f"Motivo: {w.secret('released_roll')}\nTirada oculta\nMotivo: {w.secret('imported_hidden_roll')}\n"
        f"01/03/2024, 11:00\nDirector\nSólo para el director\n{w.secret('imported_for_the_director')}\n"
        f"02/03/2024, 10:00\nDirector\n{w.secret('unreleased_post')}\n"
        f"- Tiradas (1)\nMotivo: {w.secret('unreleased_roll')}"
    )
    w.keys["old_scene"] = bring("El hilo viejo", old)
    w.keys["old_import"] = w.keys["old_scene"]
    w.keys["old_post"] = Post.unfiltered.filter(scene__key=w.keys["old_scene"]).earliest("pk").key
    release(w.by(GM), w.keys["old_scene"], w.named("greta"), last=datetime(2024, 3, 2, tzinfo=UTC))
    w.keys["old_erasure"] = erasure_of(w.members[GM].campaign, w.keys["old_import"]).version
    w.keys["upload"] = upload(f"03/03/2024, 10:00\nDirector\n{w.secret('previewed_post')}")
