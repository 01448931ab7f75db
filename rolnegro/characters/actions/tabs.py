"""A character's portrait and tabs, which their player and the GM keep. Neither leaves a line in the ledger."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries, tabs, texts
from rolnegro.characters.audiences import Reader
from rolnegro.characters.images import may_see_outside_scenes


@action("character.write_tab")
def write_tab(act: Act, key: str, tab: str, words: str, seen: str = "") -> None:
    reader = Reader(act.actor)
    character = queries.controlled(reader, key)
    texts.write(act, character, tabs.find(reader, character, tab), words, seen)


@action("character.portray")
def set_portrait(act: Act, key: str, image: str | None) -> None:
    """Change a character's portrait. With no `image`, they go back to their initial."""
    reader = Reader(act.actor)
    character = queries.controlled(reader, key)
    portrait = get_object_or_404(act.campaign.images, key=image) if image else None
    if portrait and not may_see_outside_scenes(reader, portrait):
        raise Http404
    character.portrait = portrait
    character.save(update_fields=["portrait"])
