from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from combat.fight.state import Ending
from combat.objectives import Objective
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Action, Invitation, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.encounters import reader_view
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Post, Prompt
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.demo.pages import CANNERY, OFFICE, TRAM, USERNAMES, scene_url

pytestmark = pytest.mark.usefixtures("built")


def test_the_finished_fight_is_the_worked_example():
    encounter = Encounter.objects.get(scene__title=CANNERY)
    sight = reader_view.of(Reader(Membership.objects.get(name="director")), encounter.key)
    fight, lineup = sight.view, sight.view.lineup
    scores = [one.turn.score for one in lineup]

    assert (fight.objective, scores[0].base, fight.difficulty, fight.toll) == (
        Objective.BREAK_THROUGH,
        4,
        4,
        1,
    )
    assert all(one.vote for one in lineup)
    rows = encounter.unfiltered_modifiers.order_by("pk")
    assert [(row.label, row.value, row.ruling.value) for row in rows] == [
        ("Desorientado", -2, -2),
        ("Impredecible", 1, 1),
        ("Niebla tóxica", 2, 1),
    ]
    assert all(row.ruling.reason for row in rows)

    assert [one.name for one in lineup] == ["Marie Jane", "Lourdes", "Jean Pol", "Greta", "Fabian", "Héctor"]
    assert [score.spend for score in scores] == [3, 3, 2, 2, 1, 1]
    assert [score.die for score in scores] == [3, 5, 2, 1, 2, 3]
    assert [score.margin for score in scores] == [2, 3, 0, -1, -1, 0]
    assert [score.total for score in scores] == [2, 5, 5, 4, 3, 3]
    paid = [{part.name: part.value for part in one.turn.paid} for one in lineup]
    assert paid == [{"athletics": 1}, {"health": 1}, {}, {"health": 1}, {"fighting": 1}, {"athletics": 1}]
    bite = ["Mordisco infeccioso"]
    assert [[card.held.card.title for card in one.turn.cards] for one in lineup] == [
        [],
        [],
        bite,
        bite,
        bite,
        [],
    ]

    assert fight.outcome.ending is Ending.VICTORY
    assert [fight.fighters[key].name for key in fight.outcome.narrators] == ["Marie Jane", "Lourdes"]
    assert [one.name for one in lineup if one.reward] == ["Lourdes"]
    assert sheet_of(Character.objects.get(name="Lourdes")).pushes == 3
    assert sight.is_over
    assert not Prompt.unfiltered.filter(topic=encounter.key, closed_by=None).exists()


def test_each_account_signs_in_and_is_an_ordinary_one():
    for username in USERNAMES:
        page = Client().post("/accounts/login/", {"login": username, "password": "demo"}, follow=True)
        assert page.wsgi_request.user.username == username
        assert "Los muertos no pagan la luz" in page.text
    assert (
        User.objects.filter(is_superuser=False, is_staff=False, language="").count() == User.objects.count()
    )
    assert not Invitation.objects.filter(revoked=False).exists()


def test_the_story_runs_forwards_over_the_past_days_and_the_clock_is_given_back():
    times = list(Action.objects.order_by("sequence").values_list("at", flat=True))
    assert times == sorted(times)
    before = datetime.now(UTC)
    assert before - timedelta(days=8) < times[0] < times[-1] < before <= timezone.now()
    posted = list(Post.unfiltered.values_list("posted_at", flat=True))
    assert len(set(posted)) == len(posted)
    assert len({moment.date() for moment in posted}) >= 6


def test_each_secret_has_its_readers(client):
    secrets = {"Busque el interruptor": [], "le taparon la cara": [], "yo soy una tumba": []}
    for username in USERNAMES:
        client.force_login(User.objects.get(username=username))
        read = client.get(scene_url(OFFICE)).text + client.get(scene_url(TRAM)).text
        for secret, readers in secrets.items():
            readers += [username] * (secret in read)
    assert list(secrets.values()) == [["director", "lourdes"], ["director", "greta"], ["director", "greta"]]
