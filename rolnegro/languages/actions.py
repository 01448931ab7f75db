"""The GM keeps the list of languages, and says who knows them."""

from collections.abc import Collection, Sequence

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.refusals import Refused
from rolnegro.languages.models import MOST_LANGUAGES, Fluency, Language
from rolnegro.languages.queries import Pair, offered


@action("language.add", gm_only=True)
def add_languages(act: Act, names: Sequence[str]) -> None:
    """Add those that are not listed yet. The name of a removed one brings it back, with those who knew it."""
    had = {folded(one.name): one for one in act.campaign.languages.order_by("-removed", "pk")}
    for name in names:
        language = had.setdefault(folded(name), Language(campaign=act.campaign, removed=True))
        if language.removed:
            language.name, language.removed = name, False
            language.save()
    if sum(not one.removed for one in had.values()) > MOST_LANGUAGES:
        message = _("A campaign can list at most %(limit)d languages.") % {"limit": MOST_LANGUAGES}
        raise Refused(message, field="names")
    act.campaign.has_languages = True
    act.campaign.save(update_fields=["has_languages"])


@action("language.rename", gm_only=True)
def rename_language(act: Act, key: str, name: str) -> None:
    language = get_object_or_404(act.campaign.languages, key=key)
    if any(folded(one.name) == folded(name) for one in offered(act.campaign) if one != language):
        raise Refused(_("Another language already has that name."), field="name")
    language.name = name
    language.save(update_fields=["name"])


@action("language.remove", gm_only=True)
def remove_language(act: Act, key: str) -> None:
    language = get_object_or_404(act.campaign.languages, key=key)
    language.removed = True
    language.save(update_fields=["removed"])


@action("language.teach", gm_only=True)
def set_fluencies(act: Act, learned: Collection[Pair], forgotten: Collection[Pair] = ()) -> None:
    characters = act.campaign.characters.in_bulk({key for key, _ in (*learned, *forgotten)}, field_name="key")
    for key, character in characters.items():
        teach(act, character, {language for who, language in learned if who == key})
        lost = [language for who, language in forgotten if who == key]
        Fluency.objects.filter(character=character, language__key__in=lost).delete()


def teach(act: Act, character: Character, keys: Collection[str]) -> None:
    languages = act.campaign.languages.filter(key__in=keys, removed=False).order_by("pk")
    Fluency.objects.bulk_create(
        (Fluency(character=character, language=one) for one in languages), ignore_conflicts=True
    )
