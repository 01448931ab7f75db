"""The sheets of a reader's characters in a scene."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.characters.slots import SHEETS, CharacterPage
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.at_hand import own_cast


@require_safe
@for_members
def own_sheets(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    own = [(one, SHEETS.filled(CharacterPage(reader, one))) for one in own_cast(access)]
    return render(request, "scenes/at_hand/sheets.html", {"scene": access.scene, "own": own})
