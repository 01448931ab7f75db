"""Uploading a map, and serving its picture."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.common.refusals import Refused
from rolnegro.maps.in_posts import find_posted_map
from rolnegro.maps.pictures import serving
from rolnegro.maps.pictures.cutting import CONTENT_TYPE
from rolnegro.maps.pictures.forms import MapFileForm
from rolnegro.maps.queries import present_map
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import access_to_scene


@for_gms
def upload_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = MapFileForm(access_to_scene(reader, key), posted(request), request.FILES or None)
    back = reverse("scene_map", args=[reader.campaign.key, key])
    if submit(request, reader, form, form.send) is not None:
        return redirect(back)
    return render_form(request, "maps/pictures/upload.html", form, back=back)


@require_safe
@for_members
def map_picture(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return send_picture(request, present_map(access_to_scene(reader, key)))


@require_safe
@for_members
def posted_map_picture(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return send_picture(request, find_posted_map(reader, key).view)


def send_picture(request: HttpRequest, view: MapView | None) -> HttpResponse:
    """A browser may keep it, but asks before each use. Nothing in the address has a say in what is cut out."""
    if view is None or not serving.has_picture(view):
        raise Http404
    is_whole = "whole" in request.GET
    tag = f'"{serving.edition(view)}{"-whole" * is_whole}"'
    response = get_conditional_response(request, etag=tag)
    if response is None:
        try:
            jpeg = serving.whole_picture(view) if is_whole else serving.small_picture(view)
        except FileNotFoundError:
            raise Http404 from None
        except Refused:
            return HttpResponse(status=503, headers={"Retry-After": "2"})  # The page keeps the small one.
        response = HttpResponse(jpeg, content_type=CONTENT_TYPE)
    response["ETag"], response["Cache-Control"] = tag, "private, no-cache"
    return response
