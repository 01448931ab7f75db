"""Finding one's way about the demo."""

import html
import re
from unittest import mock

from django.urls import reverse

from rolnegro.campaigns.dice import scripted
from rolnegro.common.keys import new_key
from rolnegro.scenes.models import Scene

USERNAMES = [
    "director",
    "mariejane",
    "lourdes",
    "jeanpol",
    "greta",
    "fabian",
    "hector",
    "reme",
    "tristan",
    "espectador",
]
OFFICE, CANNERY, TRAM = "Un recibo a nombre del difunto", "Conservas Urquiza", "El último tranvía"
FIRST_AID, TAXI = "La casa de socorro", "Tarifa nocturna"
AWAITED = "has a decision to make"


def scene_url(title):
    scene = Scene.objects.get(title=title)
    return reverse("scene", args=[scene.campaign.key, scene.key])


def seats(page, marked=""):
    """The switcher's seats whose button holds that mark."""
    buttons = re.findall(r'class="seats__seat" name="seat" value="(\w+)"(.*?)</button>', page.text, re.DOTALL)
    return [seat for seat, rest in buttons if marked in rest]


def switch(client, page, seat):
    """Press a seat's button on that page."""
    assert seat in seats(page)
    back = html.unescape(re.search(r'name="page" value="(.*?)"', page.text)[1])
    return sit(client, seat, back)


def sit(client, seat, page=""):
    return client.post("/demo/seat/", {"seat": seat, "page": page}, follow=True)


def send(client, page, pattern, *dice, **fields):
    """Send the first form of the page that follows the pattern."""
    action = html.unescape(re.search(pattern + r'[^>]*action="(.*?)"', page.text, re.DOTALL)[1])
    script = scripted(*dice)
    with mock.patch("rolnegro.campaigns.dice.randbelow", lambda sides: script(sides) - 1):
        page = client.post(action, {"form_key": new_key(), **fields}, follow=True)
    assert page.redirect_chain
    return page


def address(page):
    return page.wsgi_request.get_full_path()
