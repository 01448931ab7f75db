"""Changing a tab's text, inside an action."""

import hashlib
from functools import partial

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters import tabs
from rolnegro.characters.audiences import Reader
from rolnegro.characters.images import may_see_outside_scenes
from rolnegro.characters.models import Character, Illustration, Tab
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.markup import allowed_images, showing_only


class EditConflict(Refused):
    """Someone else saved the text after this writer opened it. `current` is what it says now."""

    def __init__(self, current: str) -> None:
        super().__init__(
            _(
                "Someone changed this text while you were writing, so yours is not saved yet. "
                "Add what you want to keep of theirs, and save again."
            )
        )
        self.current = current


def version(markup: str) -> str:
    return hashlib.sha256(markup.encode()).hexdigest()[:16]


def write(act: Act, character: Character, tab: Tab, words: str, seen: str = "") -> None:
    """Save a tab's `words`, plain text or `Html`. `seen` is the `version` from which the writer started, if any."""
    markup, current = as_html(words), tabs.text(character, tab)
    if markup == current:
        return
    if seen and seen != version(current):
        raise EditConflict(current)
    images = allowed_images(act.campaign, markup, partial(may_see_outside_scenes, Reader(act.actor)))
    character.illustrations.filter(tab=tab).delete()
    Illustration.objects.bulk_create(Illustration(character=character, tab=tab, image=one) for one in images)
    if tab is Tab.DESCRIPTION:
        character.description = showing_only(markup, images)
        character.save(update_fields=["description"])
    else:
        character.texts.update_or_create(tab=tab, defaults={"body": showing_only(markup, images)})
