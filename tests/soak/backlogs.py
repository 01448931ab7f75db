"""The largest pieces of work that a site is given, none of which may hold the lock for long."""

import random
import sys
import time
from datetime import UTC, datetime, timedelta

from django.test import override_settings
from django.urls import reverse
from django.utils import timezone

from combat.ability_tests import AbilityTest
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Action, Campaign, Invitation, Membership, Role
from rolnegro.common.richtext.quoting import quoted
from rolnegro.common.spreadsheets.limits import MOST_ENTRIES
from rolnegro.members.actions.inviting import invite_to_seat
from rolnegro.notifications.models import Notification
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, Prompt, Unread
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.word_index import index
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.transfer.threads.queries import imports
from tests.factories import PASSWORD, MemberFactory, by
from tests.play.table import GM, Table
from tests.soak.holds import check_holds, time_holds
from tests.soak.limits_desk import JOB_SECONDS, Desk, finished

NAMES = 290
LONG_POSTS = 40
OWED = 100
WORDS = [f"palabra{number}" for number in range(20_000)]


def run(trial):
    site, size = trial.site(), trial.options.backlog
    with override_settings(WRITES_PER_MINUTE=sys.maxsize):
        table = Table()
        leave_unread(table, size // 5)
        for _ in range(OWED):
            ask_for_test(
                by(table.members[GM]), table.scene, [table.keys["Lourdes"]], AbilityTest("health", 4)
            )
    Action.objects.update(at=timezone.now() - timedelta(minutes=2))
    desk = Desk(trial, site, table)
    time_holds(site)
    site.start()
    bells(desk, size // 5)
    automatic_steps(desk)
    threads(desk, size)
    sheets(desk)
    copy = archives(desk)
    taking_back(desk)
    claiming(desk)
    accounts(desk, copy)
    trial.check("Traceback" not in site.output, f"The server logged an error:\n{site.output[-2000:]}")
    check_holds(trial, site)


def prose(seed, words):
    return " ".join(random.Random(seed).choices(WORDS, k=words))


def until(has_happened):
    deadline = time.monotonic() + JOB_SECONDS
    while not has_happened():
        assert time.monotonic() < deadline, "The clock never finished"
        time.sleep(0.2)


def sent(answer):
    assert answer.status == 302, f"{answer.status}: {answer.text[-2000:]}"
    return answer


def leave_unread(table, count):
    """Posts that quote and mention Greta, of which the clock has yet to tell her."""
    greta = table.members["Greta"]
    words = Words(quoted("<p>Voy.</p>", greta.name) + f"<p>@Greta {prose(0, 100)}</p>")
    post = Post.unfiltered.get(key=write_post(by(table.members[GM]), table.scene, NewPost(words, "")))
    own = [one.attname for one in Post._meta.fields if one.name not in ("id", "key", "position")]
    copies = Post.unfiltered.bulk_create(
        Post(**{name: getattr(post, name) for name in own}) for _ in range(count)
    )
    Unread.objects.bulk_create(
        Unread(member=greta, post=one, since=post.posted_at, mentioned=True) for one in copies
    )
    for one in copies:
        index.update(table.campaign.pk, one, is_new=True)


def bells(desk, count):
    user = desk.table.members["Greta"].user
    until(lambda: User.objects.get(pk=user.pk).unseen_alerts > count)
    browser = desk.site.browser(user)
    sent(browser.submit(browser.get(reverse("notifications")).form(having="upto")))
    desk.trial.check(User.objects.get(pk=user.pk).unseen_alerts == 0, "The bell still rings")
    desk.trial.count("notifications", Notification.objects.count())


def automatic_steps(desk):
    table, today = desk.table, timezone.now().date()
    away = desk.sender(table.url("away", table.members["Lourdes"].key), having="last")
    sent(away(first=str(today - timedelta(days=1)), last=str(today + timedelta(days=2))))
    until(lambda: not Prompt.unfiltered.filter(closed_by=None, answered=False, stuck="").exists())
    desk.trial.count("automatic steps", Action.objects.exclude(automatic="").count())


def threads(desk, size):
    """Every other post of a thread, and then all of it, with some reworded. Then one of the longest posts."""

    def said(number, words=80, name="", more=""):
        at = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        name = name or (f"Vecino {number // 4 % NAMES}" if number % 4 else "Sereno")
        return f"Cargando editor\n{at:%d/%m/%Y, %H:%M}\n{name}\n\n{prose(number, words)}{more}\n\n"

    def bring(posts, **choices):
        send = desk.sender(desk.table.url("send_thread"), having="zone")
        preview = sent(send(files={"pages": ("hilo.txt", "".join(posts).encode())})).location
        job = finished(desk.sender(preview, having="title")(**choices))
        assert not job.failure, job.failure
        return job.destination.split("/")[-3]

    def release(scene):
        sent(desk.sender(desk.table.url("release_posts", scene), having="everyone")(everyone="on"))

    scene = bring((said(number) for number in range(0, size, 2)), title="El faro")
    release(scene)
    bring((said(number, more=" Fin." * (number < 400)) for number in range(size)), scene=scene)
    release(scene)
    post = Post.unfiltered.filter(character__name="Sereno").earliest("pk")
    correct = desk.sender(desk.table.url("correct_speaker", post.key), having="speaker")
    sent(correct(speaker="director", likes="on"))
    bring((said(size + number, 7000, "Cronista") for number in range(LONG_POSTS)), scene=scene)
    release(scene)
    times = list(
        Post.unfiltered.filter(scene__key=scene).order_by("position").values_list("posted_at", flat=True)
    )
    desk.trial.check(len(times) == size + LONG_POSTS, f"{len(times)} posts were imported")
    desk.trial.check(times == sorted(times), "The imported posts are out of order")
    desk.trial.count("imported posts", len(times))


def sheets(desk):
    """As many foes as a file may have, which are then all replaced."""
    for toll in (0, 1):
        rows = [
            f"Bicho {one},2,3,4,{toll},Mordisco,Desgarro,{prose(one, 100)}" for one in range(MOST_ENTRIES)
        ]
        file = "\n".join(["name,escape,other,kill,toll,minor injury,major injury,description", *rows])
        send = desk.sender(desk.table.url("spreadsheets"), having="file")
        sent(desk.browser.submit(send(files={"file": ("a.csv", file.encode())}).form(having="cells")))
        foes = desk.table.campaign.foes.filter(name__startswith="Bicho", toll=toll)
        desk.trial.check(foes.count() == MOST_ENTRIES, f"{foes.count()} foes were imported")


def archives(desk):
    """Gives the copy that Lourdes brings in."""
    exported = finished(desk.sender(desk.table.url("export_campaign"), having="form_key")())
    archive = desk.browser.get(reverse("job_file", args=[exported.key])).body
    browser = desk.site.browser(desk.table.members["Lourdes"].user)
    form = browser.get(reverse("import_campaign")).form(having="file")
    job = finished(browser.submit(form, files={"file": ("a.zip", archive)}))
    assert not job.failure, job.failure
    return Campaign.objects.latest("pk")


def taking_back(desk):
    for one in imports(desk.table.campaign):
        sent(desk.sender(desk.table.url("take_back_import", one.result), having="seen")())
    desk.trial.check(not imports(desk.table.campaign), "An import was not taken back")


def claiming(desk):
    """Someone who wrote every post, and left, claims another seat."""
    former = MemberFactory(campaign=desk.table.campaign, role=Role.PLAYER, active=False)
    written = Post.unfiltered.filter(scene__campaign=former.campaign).update(author=former)
    seat = Membership.objects.create(campaign=former.campaign, name="Ausente", role=Role.PLAYER)
    link = Invitation.objects.get(key=invite_to_seat(by(desk.table.members[GM]), seat.key))
    browser = desk.site.browser(former.user)
    sent(browser.submit(browser.get(reverse("invitation", args=[link.token])).form(link.token)))
    desk.trial.check(Post.unfiltered.filter(author=seat).count() == written, "A post stayed on the old seat")


def accounts(desk, copy):
    for name in ("Greta", "Lourdes"):
        browser = desk.site.browser(desk.table.members[name].user)
        sent(
            browser.submit(browser.get(reverse("delete_account")).form(having="password"), password=PASSWORD)
        )
    until(lambda: not Campaign.objects.filter(pk=copy.pk).exists())
    desk.trial.check(
        not Post.unfiltered.filter(body__contains="<cite>").exists(), "A quotation kept its name"
    )
