"""Uploading an image, and serving it to those who may see it."""

from typing import IO, cast

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members, reader_for
from rolnegro.common.refusals import Refused
from rolnegro.images.actions import upload
from rolnegro.images.decoding_lock import Busy
from rolnegro.images.models import Image
from rolnegro.images.pictures import CONTENT_TYPE
from rolnegro.scenes.images import may_see


@for_members
@require_POST
def upload_image(request: HttpRequest, reader: Reader) -> HttpResponse:
    """Takes an image from the editor. A form without JavaScript carries its own file."""
    if "file" not in request.FILES:
        return JsonResponse({"error": _("Choose an image.")}, status=422)
    try:
        key = upload(Submission(reader.member), cast("IO[bytes]", request.FILES["file"]))
    except Refused as refused:
        return JsonResponse({"error": refused.message, "busy": isinstance(refused, Busy)}, status=422)
    return JsonResponse({"src": reverse("image", args=[key])})


@require_safe
def image(request: HttpRequest, key: str) -> HttpResponseBase:
    found = get_object_or_404(Image, key=key)
    if not may_see(reader_for(request, found.campaign_id), found):
        raise Http404
    return serve(request, found)


def serve(request: HttpRequest, found: Image) -> HttpResponseBase:
    """Serves an image. A browser may keep it but asks before each use, so it goes when the reader's access does."""
    tag = f'"{found.key}"'
    response: HttpResponseBase | None = get_conditional_response(request, etag=tag)
    if response is None:
        try:
            response = FileResponse(found.file.open(), content_type=CONTENT_TYPE)
        except FileNotFoundError:
            raise Http404 from None
    response["ETag"], response["Cache-Control"] = tag, "private, no-cache"
    return response
