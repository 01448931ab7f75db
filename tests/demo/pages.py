"""Finding one's way about the demo."""

import html
import re

from django.urls import reverse

from rolnegro.scenes.models import Scene

USERNAMES = ["director", "mariejane", "lourdes", "jeanpol", "greta", "fabian", "hector", "espectador"]
OFFICE, CANNERY, TRAM = "Un recibo a nombre del difunto", "Conservas Urquiza", "El último tranvía"
FIRST_AID = "La casa de socorro"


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


def address(page):
    return page.wsgi_request.get_full_path()
