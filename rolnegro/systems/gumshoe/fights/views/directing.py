"""Starting a group fight, and asking for the test that a killing calls for."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from combat.fight.outcome import killing_test
from rolnegro.campaigns.submitting import posted
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.decks.queries import killing_stakes
from rolnegro.encounters import reader_view
from rolnegro.encounters.views.directing import directing_page
from rolnegro.encounters.views.starting import starting_page
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.systems.gumshoe.fights.actions.starting import start_fight
from rolnegro.systems.gumshoe.fights.forms.directions import KillingTestForm
from rolnegro.systems.gumshoe.fights.forms.starting import StartFightForm
from rolnegro.systems.gumshoe.fights.kind import GroupFight


@for_gms
def new_fight(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = StartFightForm(access, posted(request))

    def send(sent: Submission) -> str:
        return start_fight(sent, key, form.setup(), Words(form.cleaned_data["body"]))

    page = {"title": _("Start a fight"), "verb": _("Start the fight")}
    return starting_page(request, access, form, send, "systems/gumshoe/fights/start.html", page)


@require_POST
@for_gms
def ask_killing_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    if encounter_view.encounter.kind != GroupFight.code:
        raise Http404
    form = KillingTestForm(encounter_view.access, encounter_view.view, request.POST)

    def send(sent: Submission) -> str:
        test = killing_test(killing_stakes(reader.member))
        return ask_for_test(sent, encounter_view.access.scene.key, form.cleaned_data["who"], test)

    return directing_page(
        request, encounter_view, form, send, title=_("Stability test"), verb=_("Ask for the test")
    )
