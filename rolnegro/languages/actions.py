"""The GM keeps the list of languages, and says who knows them."""

from collections.abc import Collection, Sequence

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader, ViewAsReader
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.common.folding import folded
from rolnegro.common.refusals import Refused
from rolnegro.languages.models import MOST_LANGUAGES, Fluency, Language
from rolnegro.languages.queries import Pair
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Passage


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
    others = act.campaign.languages.filter(removed=False).exclude(key=key)
    if any(folded(one.name) == folded(name) for one in others):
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
    """The change counts from now on: a passage keeps the readers that it was written for."""
    _change(act, learned, forgotten)


@action("language.catch_up", gm_only=True)
def set_fluencies_all_along(act: Act, key: str, known: Collection[Pair], forgotten: Collection[Pair]) -> None:
    """The character also understands what was already said in the `known` languages, in the posts that they read."""
    character = queries.approved(Reader(act.actor), key)
    _change(act, known, forgotten)
    heard = Passage.unfiltered.filter(
        post__in=many_scenes.posts(access_to_all_scenes(ViewAsReader(character))),
        language__in=[language for _who, language in known],
        reach=Reach.NAMED,
    )
    grants = (
        Grant(audience_id=audience, character=character, sequence=act.sequence)
        for audience in heard.values_list("audience", flat=True)
    )
    Grant.objects.bulk_create(grants, ignore_conflicts=True)
    act.campaign.memberships.filter(characters=character).update(last_loss=act.sequence)


def _change(act: Act, learned: Collection[Pair], forgotten: Collection[Pair]) -> None:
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
