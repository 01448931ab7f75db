"""A GM and two players, each in a browser, from an empty database to a finished fight."""

import pytest
from django.urls import reverse

from rolnegro.accounts.actions import open_first_run
from tests.browser.people import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

PASSWORD = "lluvia sobre el puerto"


def found_a_table(gm):
    gm.visit(reverse("first_run", args=[open_first_run()]))
    gm.fill(username="amparo", password1=PASSWORD, password2=PASSWORD)
    gm.press("Create the administrator")
    gm.follow("Start a campaign")
    gm.fill(title="Niebla en el puerto")
    gm.press("Start the campaign")
    gm.follow("Members")
    gm.press("Invite players")
    return gm.page.locator("input[readonly]").first.input_value()


def join(player, link, name):
    player.visit(link)
    player.fill(username=name.lower(), password1=PASSWORD, password2=PASSWORD)
    player.press("Create my account and join")
    player.fill(name=name)
    player.unfold("Group-fight sheet")
    for ability, rating in {"Fighting": 6, "Athletics": 4, "Health": 5, "Stability": 4}.items():
        player.page.get_by_label(player.say(ability, "ability"), exact=True).fill(str(rating))
    player.press("Send to the GM")


def open_the_scene(gm, *names):
    for _name in names:
        gm.follow("Panel")
        gm.press("Approve the character")
    gm.follow("Scenes")
    gm.follow("Open a scene")
    gm.fill(title="El muelle siete", body="Llueve. Algo gruñe entre los contenedores.")
    gm.press("Open the scene")


def test_a_whole_fight(person, load_dice):
    gm = person()
    greta = person(language="es", screen=PHONE, scheme="dark")
    lourdes = person(screen=PHONE)
    link = found_a_table(gm)
    join(greta, link, "Greta")
    join(lourdes, link, "Lourdes")
    open_the_scene(gm, "Greta", "Lourdes")
    for player in (greta, lourdes):
        player.follow("Scenes")
        player.follow("El muelle siete")

    greta.fill(body="Me guardo la navaja en la manga.")
    greta.unfold("Readers")
    greta.pick("reach", "gm")
    greta.press("Post for the GM alone")
    gm.sees("Me guardo la navaja")

    gm.follow("Start a fight")
    gm.page.get_by_label("The Man in the Grey Raincoat").check()
    gm.press("Start the fight")

    for player in (greta, lourdes):
        player.sees("What does the group fight for?")
        player.check()
        player.pick("objective", "drive_away")
        player.press("Just vote")
    lourdes.does_not_see("navaja")

    lourdes.unfold("Propose a modifier")
    lourdes.fill(label="Suelo mojado", value="-2", reason="Lleva zapatos de ciudad")
    lourdes.press("Propose")
    greta.sees("How much Fighting do you spend?")
    for player, points in ((greta, 5), (lourdes, 0)):
        player.pick("spend", points)
        player.press("Just spend")

    gm.follow("Panel")
    gm.fill(value="-1")
    gm.press("Accept")

    load_dice(5, 4)
    greta.sees("Make your move")
    greta.fill(".prompt", body="Le tiro el bidón a las piernas.")
    greta.press("Roll the die")
    greta.fill(".prompt", body="Cae de bruces en un charco.")
    greta.pick("point_1", "athletics")
    greta.press("Pay the Toll")

    lourdes.sees("Cae de bruces en un charco.")
    lourdes.press("Roll the die")
    lourdes.press("Pay the Toll")

    greta.sees("You have earned a reward")
    greta.check()
    greta.pick("reward", "push ")
    greta.press("Take the reward")
    greta.fill(".prompt", body="- Y no vuelvas.")
    greta.press("Narrate")

    gm.follow("Scenes")
    gm.follow("El muelle siete")
    gm.sees("Tell how Lourdes fails.")
    gm.fill(".prompt", body="El hombre la derriba antes de huir.")
    gm.press("Narrate")

    lourdes.follow("Fights")
    lourdes.follow("The Man in the Grey Raincoat")
    for text in ("Victory", "Greta gains a Push.", "- Y no vuelvas.", "El hombre la derriba antes de huir."):
        lourdes.sees(text)
    gm.follow("See the Combat Log")
    gm.sees("Suelo mojado")
