"""What each release stored opens whole in this version, keeps its secrets, and can be played on."""

import json
import sys
import tomllib
from contextlib import nullcontext
from datetime import datetime, timedelta
from unittest import mock
from zipfile import ZipFile

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign, Invitation, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.richtext.passages import joined, passages_of
from rolnegro.common.richtext.plain import as_html
from rolnegro.encounters import reader_view
from rolnegro.hosting import clock, secret_key
from rolnegro.hosting.startup import prepare_database
from rolnegro.members.actions.inviting import invite_to_seat
from rolnegro.scenes.models import Prompt
from tests.backups.sites import Sites, command
from tests.factories import UserFactory, by
from tests.hosting.server import ROOT
from tests.play.pages import errors_on, form_on
from tests.races.conftest import empty_postgres
from tests.releases import facts, in_place
from tests.releases.release import RELEASES
from tests.systems.gumshoe.spreadsheets.files import contents

GM = "gm"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
WAYS = ["restored", "upgraded in place"]
SITES = [(one, way) for one in RELEASES for way in (WAYS[:1] if str(one) == VERSION else WAYS)]
"""No site is upgraded to its own version."""


@pytest.fixture(params=RELEASES, ids=str)
def release(request, settings):
    settings.WRITES_PER_MINUTE = sys.maxsize  # Time stands at the instant in which it was all played.
    with time_machine.travel(datetime.fromisoformat(request.param.facts["made_at"]), tick=False):
        yield request.param


@pytest.fixture(params=WAYS)
def opened(request, release, tmp_path, settings, django_db_blocker):
    """A site of its own, on the kind of database that the suite is using."""
    database = empty_postgres() if connection.vendor == "postgresql" else nullcontext("")
    with django_db_blocker.unblock(), database as url, Sites(tmp_path, settings).at("site", url) as folder:
        if request.param == "restored":
            command("restore", release.backup)
        else:
            in_place.install(release, folder)
            prepare_database()
        settings.SECRET_KEY = secret_key.read_or_create(folder)
        settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
        yield release.facts


def test_this_version_has_its_fixtures():
    assert VERSION in map(str, RELEASES), "Run `make fixtures`."


@pytest.mark.database
@pytest.mark.parametrize(("release", "opened"), SITES, ids=str, indirect=True)
def test_the_site_opens_with_its_browsers_signed_in_and_play_goes_on(opened):
    clients = {role: Client() for role in opened["roles"]}
    for role, client in clients.items():
        client.cookies.load(opened["roles"][role]["cookies"])
    assert User.objects.get(username=opened["roles"][GM]["username"]).check_password(opened["password"])
    assert facts.deadlines(opened["campaign"]) == opened["deadlines"]
    assert facts.ballots(opened["campaign"]) == opened.get("ballots", {})
    for private in (opened[name] for name in ("draft", "application") if name in opened):
        pages = {role: client.get(private["page"]).text for role, client in clients.items()}
        assert [role for role, page in pages.items() if private["words"] in page] == [private["role"]]
    check_whole(opened, clients)
    check_playable(opened, clients)

    # The days between the release's last sign of life and this version's first pass count against nobody.
    due = facts.deadlines(opened["campaign"])
    with time_machine.travel(timezone.now() + timedelta(days=14), tick=False):
        assert clock.beat_and_play(from_cron=True)
    assert facts.play(opened["campaign"]) == opened["play"]
    moved = facts.deadlines(opened["campaign"])
    assert {datetime.fromisoformat(moved[key]) - datetime.fromisoformat(due[key]) for key in due} == {
        timedelta(days=14)
    }


def test_every_stored_text_opens_for_editing_and_is_sent_back_unchanged(release):
    with ZipFile(release.archive) as archive:
        tables = (archive.read(name) for name in archive.namelist() if name.endswith(".jsonl"))
        rows = [json.loads(line) for table in tables for line in table.splitlines()]
    texts = [one for row in rows for one in row.values() if isinstance(one, str) and one.startswith("<")]
    assert texts
    field = StoryField()
    field.allow_passages(dict)
    for text in texts:
        cleaned = field.clean(for_editing(text))
        assert (joined(cleaned) if passages_of(cleaned) else as_html(cleaned)) == text


@pytest.mark.django_db
def test_the_archive_is_imported_its_seats_are_claimed_and_play_goes_on(release):
    known, clients = release.facts, {}
    for role, about in known["roles"].items():
        clients[role] = Client()
        clients[role].force_login(UserFactory(username=about["username"]))
    command("import", release.archive, "--gm", known["roles"][GM]["username"])
    gm = Membership.objects.get(key=known["roles"][GM]["seat"])
    for role in clients.keys() - {GM}:
        link = Invitation.objects.get(key=invite_to_seat(by(gm), known["roles"][role]["seat"]))
        assert clients[role].post(reverse("invitation", args=[link.token])).status_code == 302
    check_whole(known, clients)
    check_playable(known, clients)

    workbook, campaign = contents(release.workbook.read_bytes()), Campaign.objects.get()
    assert workbook.problems == []
    assert {row.entry.title: row.entry.rules for row in workbook.cards} == {
        card.title: card.rules for card in campaign.cards.all()
    }
    assert (len(workbook.foes), len(workbook.hazards)) == (campaign.foes.count(), campaign.hazards.count())


def check_as_it_was(known):
    assert facts.play(known["campaign"]) == known["play"]
    if released := known.get("standing"):
        standing = facts.standing(known["campaign"])
        assert {name: standing[name] for name in released} == released


def check_whole(known, clients):
    assert clock.play()
    check_as_it_was(known)
    assert facts.history(known["campaign"]) == known["history"]
    for role, about in known["roles"].items():
        found = facts.found_by(clients[role], about["opens"], about["shown"] + about["hidden"])
        assert found == set(about["shown"]), role
        for address in about["not_found"]:
            assert clients[role].get(address, follow=True).status_code == 404, (role, address)


def check_playable(known, clients):
    campaign = known["campaign"]
    gm = Reader(Membership.objects.get(key=known["roles"][GM]["seat"]))
    for encounter, role, (route, *keys) in turns_in(known["turns"]):
        before = reader_view.of(gm, encounter).view
        send(clients[role], reverse(route, args=[campaign, *keys]), body="Sigo.")
        assert facts.play(campaign) != known["play"], route
        assert reader_view.of(gm, encounter).view != before, route

        send(clients[GM], reverse("undo", args=[campaign, encounter]))
        check_as_it_was(known)
        assert reader_view.of(gm, encounter).view == before, route


def turns_in(turns):
    """The encounter, the role and the address of each."""
    for name, turn in turns.items():
        if name == "chase":
            yield turn, GM, ["give_direction", turn, "resolve"]
        elif name.startswith("gunfight"):
            yield turn, GM, ["resolve_round", turn]
        else:
            yield Prompt.unfiltered.get(key=turn["prompt"]).topic, turn["role"], ["prompt", turn["prompt"]]


def send(client, address, **typed):
    """The page's form, as it is drawn. Every die shows a 1."""
    form = form_on(client.get(address)) | typed
    with mock.patch("rolnegro.campaigns.dice.randbelow", return_value=0):
        response = client.post(address, form)
    assert response.status_code == 302, errors_on(response)
