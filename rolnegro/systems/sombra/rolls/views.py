"""Requesting a Sistema Sombra roll of the group."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.roll_requests.views import request_page
from rolnegro.scenes import access
from rolnegro.systems.sombra.rolls.forms.requests import CheckRequestForm


@for_gms
def request_check(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = CheckRequestForm(access.to_scene(reader, key), posted(request))
    return request_page(request, form, _("Request a Sistema Sombra roll"))
