"""Spending a Push on something in the story."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import PUSHES
from combat.hands.paying import paying
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, Address, Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_act_in
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.systems.gumshoe.ability_tests.asking import find_able
from rolnegro.systems.gumshoe.ability_tests.notices import Pushed
from rolnegro.systems.gumshoe.investigation.inquiry import AbilityInquiry, Use
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@action("push.spend")
def spend_push(act: Act, scene_key: str, who: str, words: Words, investigative: str = "") -> str:
    access = access_to_act_in(Reader(act.actor), scene_key)
    [character] = find_able(access, [who])
    if investigative and investigative not in character.investigative:
        message = _("%(name)s does not have that investigative ability.")
        raise Refused(message % {"name": character.name}, field="investigative")
    post = push(act, access.scene, character, words, investigative)
    if investigative and character.player_id and act.campaign.has_case:
        AbilityInquiry(post, character, Use(investigative, paid=True)).follow(act)
    return post.key


def push(
    act: Act,
    scene: Scene,
    character: Character,
    words: Words,
    investigative: str,
    address: Address = EVERYONE,
) -> Post:
    """Spends a Push and tells of it, inside an action. Buying a clue's benefit does this too."""
    paid = paying(sheet_of(character), gumshoe_rules(act.campaign).house, PUSHES)
    ledger.record(act, character, [paid], GumshoeCause.PUSH, investigative)
    return add_post(act, scene, character, words, address, Pushed(character.name, investigative))
