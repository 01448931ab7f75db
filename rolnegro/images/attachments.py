"""An image that comes with a form, from a browser without JavaScript."""

import hashlib
from typing import IO, cast

from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest

from rolnegro.campaigns.submitting import Sender, form_key
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.stories import for_editing, sent_story
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.passages import passages_of, with_passages
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.actions import upload
from rolnegro.images.markup import with_image


def upload_from(request: HttpRequest, sender: Sender, *, square: bool = False) -> str:
    """Upload the request's `file` and give its key. It is an action of its own, which a repeated form does once."""
    key = hashlib.sha256(f"file of {form_key(request)}".encode()).hexdigest()
    return upload(Submission(sender.member, key), cast("IO[bytes]", request.FILES["file"]), square=square)


def attach_image(request: HttpRequest, sender: Sender, form: BaseForm, field: str) -> None:
    """Add a posted image under the field's text. Call it before validating, so that a refused form keeps it."""
    if "file" not in request.FILES:
        return
    data = request.POST.copy()
    try:
        words = as_html(form.fields[field].to_python(sent_story(data, field)) or "")
        key = upload_from(request, sender)
    except ValidationError:
        return  # The form refuses the text itself.
    except Refused as refused:
        form.add_error(None, refused.message)
        return
    illustrated = with_image(words, key, request.POST.get("alt", ""))
    data[field] = for_editing(with_passages(illustrated, passages_of(words)))
    form.data = data
