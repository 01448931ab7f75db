"""From the first-run link to a fight under way, by what the pages offer."""

import re

from django.urls import reverse

from rolnegro.accounts.actions import open_first_run
from tests.play.visitor import Visitor

PASSWORDS = dict.fromkeys(("password1", "password2"), "lluvia sobre el puerto")
READY_MADE = {"ana": "Amparo", "beto": "Fermín", "carla": "Nora", "dani": "Elías"}


def join(invitation, username):
    player = Visitor(invitation)
    player.press("Create my account and join", username=username, **PASSWORDS)
    player.follow(READY_MADE[username])
    player.press("Send to the GM")
    return player


def test_a_new_gm_with_four_players_has_a_fight_under_way_within_twelve_submissions(db):
    gm = Visitor(reverse("first_run", args=[open_first_run()]))
    gm.press("Create the administrator", username="marta", **PASSWORDS)
    gm.follow("Start a campaign")
    gm.press("Start the campaign", title="La niebla de Vigo")
    gm.press("Invite players")
    invitation = re.search(r'value="(http://[^"]+)"', gm.page)[1]
    players = [join(invitation, username) for username in READY_MADE]

    gm.follow("Scenes")
    gm.follow("Amparo")
    for _player in players:
        gm.press("Approve the character")  # Each approval leads to the next, and the last to the scenes.
    gm.follow("Open a scene")
    gm.press("Open the scene", title="El muelle")
    gm.follow("Start a fight")
    gm.press("Start the fight", choosing="The Man in the Grey Raincoat")
    assert gm.submissions <= 12

    for player in players:
        player.follow("Scenes")
        player.follow("El muelle")
        player.press("Just vote", choosing="Kill" if player is players[-1] else "Block")
    assert "How much Fighting do you spend?" in players[-1].text
