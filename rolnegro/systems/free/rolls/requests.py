"""A field's roll that the GM asks for: its prompts, and the roll that answers each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.roll_requests.kinds import RollKind
from rolnegro.roll_requests.texts import RollRequest, ask_to_roll, fulfil
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.met_characters import without_the_unmet
from rolnegro.scenes.models import Post, Prompt, Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import close_prompts, find_asked, find_open
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.free.rolls.clues import look_for_clues
from rolnegro.systems.free.rolls.notices import FieldRollAsked
from rolnegro.systems.free.rolls.rolling import attempt_by, roll_and_post, rolled_field
from rolnegro.systems.free.rules.attempts import Adjustments, Attempt
from rolnegro.systems.free.rules.field_rolls import BAND_KEYS
from rolnegro.systems.free.rules.following import Named, followed, named_in
from rolnegro.systems.free.rules.templates import Field
from rolnegro.systems.free.system import require_free, template_of

ANY_RESULT = BAND_KEYS[0]
"""The one result of a roll that has no bands."""


@dataclass(frozen=True)
class RequestTerms:
    """A requested roll. The roll that its `field` had then is made if the field no longer has those bands."""

    field: Field
    chosen: Adjustments
    request: RollRequest
    named: tuple[Named, ...] = ()


TERMS = PromptTerms("field_roll", RequestTerms)


def results_of(field: Field) -> dict[str, StrOrPromise]:
    bands = field.roll.bands if field.roll else ()
    return {band.key: band.name for band in bands} or {ANY_RESULT: _("Any result")}


def candidates(access: Access) -> list[Character]:
    """Who can be asked to roll. A request names them, so it leaves out whoever the players have not met."""
    return without_the_unmet(access, living(queries.speakers(access)))


def asked_of(campaign: Campaign, prompt: Prompt) -> Attempt:
    """The roll that answers a prompt, or a refusal."""
    assert prompt.character is not None
    terms, template = TERMS.of(prompt), template_of(campaign)
    asked, field = terms.field.roll, template.field(terms.field.key)
    if asked is None or field is None:
        raise Refused(_("“%(name)s” is no longer on the sheet.") % {"name": terms.field.name})
    if not field.roll or [one.key for one in field.roll.bands] != [one.key for one in asked.bands]:
        field = replace(field, roll=asked.reworded(lambda text: followed(template, text, terms.named)))
    return attempt_by(campaign, prompt.character, field, terms.chosen)


def is_able(campaign: Campaign, prompt: Prompt) -> bool:
    try:
        return bool(prompt.character and asked_of(campaign, prompt))
    except Refused:
        return False


def roll(act: Act, prompt: Prompt, words: Words = SILENCE) -> Post:
    assert prompt.character is not None
    tried = asked_of(act.campaign, prompt)
    post, band = roll_and_post(act, prompt.scene, prompt.character, tried, words, EVERYONE)
    fulfil(act, prompt, TERMS, post, [one.key for one in tried.roll.reached(band)] if band else [ANY_RESULT])
    close_prompts(act, [prompt])
    look_for_clues(act, post, prompt.character, tried, band)
    return post


FIELD_ROLL = RollKind(
    TERMS,
    dict.fromkeys(BAND_KEYS, ""),
    roll,
    lambda act, prompt: is_able(act.campaign, prompt),
    own_results=lambda terms: results_of(terms.field),
)


@action("field_roll.request", gm_only=True)
def request_roll(
    act: Act,
    scene_key: str,
    who: Sequence[str],
    key: str,
    chosen: Adjustments,
    request: RollRequest,
    words: Words,
) -> str:
    require_free(act.campaign)
    access, field = access_to_scene(Reader(act.actor), scene_key), rolled_field(act.campaign, key)
    rollers = find_asked(candidates(access), who, _("Only a living character in this scene can roll."), "who")
    first, *_others = [attempt_by(act.campaign, one, field, chosen) for one in rollers]
    asked = FieldRollAsked(field.name, first.modifier, first.target, tuple(one.name for one in rollers))
    post = add_post(act, access.scene, Voice.DIRECTOR, words, notice=asked)
    named = named_in(template_of(act.campaign), *first.roll.texts)
    terms = RequestTerms(field, Adjustments(first.modifier, first.target), request, named)
    ask_to_roll(act, post, rollers, TERMS, terms)
    return post.key


@action("field_roll.answer")
def answer_request(act: Act, prompt_key: str, words: Words = SILENCE) -> str:
    prompt, _character = find_open(act, prompt_key, TERMS.kind)
    return roll(act, prompt, words).key


def stand_in(silent: SilentPlayer) -> Move:
    """Makes a silent player's roll, whatever the campaign does with silence: the GM asked for it."""
    prompt = silent.awaited.prompt
    if not is_able(silent.awaited.campaign, prompt):
        return lambda sent: waive(sent, prompt)
    return lambda sent: answer_request(sent, prompt.key)
