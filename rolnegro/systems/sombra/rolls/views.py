"""Requesting a Sistema Sombra roll of the group."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.roll_requests.pages import RollPage
from rolnegro.roll_requests.views import request_page
from rolnegro.systems.sombra.rolls.forms.requests import CheckRequestForm
from rolnegro.systems.sombra.system import SOMBRA


@for_gms
def request_check(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return request_page(request, reader, key, CheckRequestForm, _("Request a Sistema Sombra roll"))


PAGE = RollPage("request_check", gettext_lazy("Group request (Sombra)"), SOMBRA)
