from unittest import mock

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.test import Client
from django.urls import reverse

from rolnegro.accounts.actions import issue_reset_link
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Action, Campaign, Invitation, Membership, Role
from rolnegro.characters.models import Character
from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.common.richtext.quoting import quoted
from rolnegro.drafts.models import SavedDraft
from rolnegro.erasure import actions
from rolnegro.hosting import clock
from rolnegro.images.models import Image
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import queue
from rolnegro.notifications.models import Preferences
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.posting import Words
from tests.factories import PASSWORD, by
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db
NAME = "zacarias"


def delete(table, who, password=PASSWORD, **data):
    return table.client(who).post(reverse("delete_account"), {"password": password, **data})


def tables_holding(words):
    return [model for model in apps.get_models() if words in str(list(model._base_manager.values_list()))]


def test_the_posts_stay_and_the_name_is_nowhere(django_capture_on_commit_callbacks):
    table = Table()
    seat, user = table.members["Greta"], table.members["Greta"].user
    seat.name = user.username = NAME
    seat.save()
    user.save()
    off_topic = table.campaign.scenes.filter(out_of_character=True).latest("pk").key
    table.post("Greta", "Abro la puerta")
    table.do("Greta", "new_post", off_topic, body="Mañana no puedo", reach="everyone")
    assert Post.unfiltered.latest("pk").voice == "member"
    cited = quoted("<p>Mañana no puedo</p>", NAME)
    quotation = Words(with_passages(cited, [WrittenPassage(cited)]), "")
    write_post(by(table.members["Lourdes"]), off_topic, NewPost(quotation, ""))
    table.start()
    table.propose("Greta", "Niebla espesa", -1)
    table.do(GM, "member", seat.key, role="gm")
    table.do("Greta", "invite", role="player")
    issue_reset_link(table.members["Lourdes"].user, by=user)
    SavedDraft.objects.create(member=seat, key="a", at=1, values={"body": [NAME]})
    Preferences.objects.create(user=user, address=f"{NAME}@example.com")
    file = queue(user, "import", "once", source=ContentFile(b"PK")).source.name
    phone = Client()
    phone.force_login(user)
    phones_session = phone.session.session_key

    assert "That is not your password" in text(delete(table, "Greta", "otra"))
    with django_capture_on_commit_callbacks(execute=True):
        assert delete(table, "Greta").url == reverse("account_login")

    assert tables_holding(NAME) == []
    assert not default_storage.exists(file)
    assert not Session.objects.filter(pk=phones_session).exists()
    assert Character.objects.get(name="Greta").player is None
    assert list(Action.objects.order_by("pk").values_list("verb", flat=True))[-2:] == [
        "member.leave",
        "member.erase",
    ]
    assert Post.unfiltered.get(body__contains="Abro").character.name == "Greta"
    assert "Deleted account proposes “Niebla espesa”" in table.log()
    assert "Made by Deleted account" in table.read(GM, "members")
    assert "You are invited" in text(
        Client().get(reverse("invitation", args=[Invitation.objects.get().token]))
    )
    assert "Issued by Deleted account" in text(table.client("Lourdes").get(reverse("profile")))
    User.objects.update(language="es")
    assert "Cuenta eliminada" in table.read("Lourdes", "scene", off_topic)
    table.rebuffed(GM, "invite_to_seat", seat.key, status=404)


def test_whoever_is_needed_cannot_go():
    table = Table(names=("Greta",))
    assert "You are the only GM of “Niebla”" in text(delete(table, GM, campaigns=table.campaign.key))
    greta = table.members["Greta"].user
    User.objects.filter(pk=greta.pk).update(is_superuser=True)
    assert "only administrator" in text(delete(table, "Greta"))
    watcher = table.seat("Watcher", Role.SPECTATOR)
    queue(watcher.user, "import", "once")
    Job.objects.update(state=Job.State.RUNNING)
    assert "under way" in text(delete(table, "Watcher"))
    assert User.objects.count() == 3


def test_a_campaign_with_nobody_else_goes_too_once_that_is_agreed(django_capture_on_commit_callbacks):
    table = Table()
    table.post("Greta", "Abro la puerta")
    table.start()
    table.propose("Greta", "Niebla espesa", -1)
    table.undo()
    table.spend(1, 1)
    table.roll("Greta", 6)
    table.do(GM, "invite", role="player")
    table.do("Lourdes", "leave")
    Membership.objects.filter(pk=table.members["Greta"].pk).update(user=None)
    file = default_storage.save("images/a.webp", ContentFile(b"RIFF"))
    Image.objects.create(campaign=table.campaign, uploader=table.members[GM], file=file, width=1, height=1)

    unaware = delete(table, GM)
    assert "they will be deleted with their images" in text(unaware)
    assert table.url("export_campaign") in unaware.text
    assert Campaign.objects.exists()

    with django_capture_on_commit_callbacks(execute=True):
        assert delete(table, GM, campaigns=table.campaign.key).status_code == 302
    assert not Membership.objects.exclude(user=None).exists()
    assert not Invitation.objects.exists()
    assert clock.play()
    assert clock.notify()
    assert clock.work()
    assert not Campaign.objects.exists()
    assert not default_storage.exists(file)


def test_a_deletion_that_is_killed_between_tables_ends_when_it_is_asked_again():
    first, second = Table(), Table()
    user = first.members["Greta"].user
    Membership.objects.filter(pk=second.members["Greta"].pk).update(user=user)
    killed = mock.patch.object(actions, "remove_copied_name", side_effect=[None, SystemExit])
    with killed, pytest.raises(SystemExit):
        actions.delete_account(user, campaigns_to_delete=[])
    assert user.memberships.get().campaign == second.campaign

    assert delete(first, "Greta").url == reverse("account_login")
    assert not User.objects.filter(pk=user.pk).exists()
    assert Action.objects.filter(verb="member.erase").count() == 2
