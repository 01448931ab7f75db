"""The GM's list of what is still to find."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.case.inquiry.queries import trails, unfound
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.scenes.access import access_to_scene

TO_A_PAGE = 50


@require_safe
@for_gms
def still_to_find(request: HttpRequest, reader: Reader) -> HttpResponse:
    key = request.GET.get("scene", "")
    here = access_to_scene(reader, key).scene if key.isalnum() else None
    entries = unfound(reader.campaign, here)
    page = Paginator(entries, TO_A_PAGE).get_page(request.GET.get("page"))
    context = {"here": here, "page": page, "trails": trails(reader, page)}
    return render(request, "case/inquiry/unfound.html", context)
