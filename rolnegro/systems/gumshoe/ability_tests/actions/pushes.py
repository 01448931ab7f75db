"""Spending a Push on something in the story."""

from django.utils.translation import gettext as _

from combat import death_risk
from combat.hands import paying
from combat.hands.playing import Play
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, Address, Reader
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_act_in
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.systems.gumshoe.ability_tests.asking import find_able
from rolnegro.systems.gumshoe.ability_tests.notices import Pushed
from rolnegro.systems.gumshoe.cards.in_posts import tell_of_cards
from rolnegro.systems.gumshoe.cards.onlookers import show_push
from rolnegro.systems.gumshoe.cards.push_kinds import kinds_of
from rolnegro.systems.gumshoe.death_warnings import word_dangers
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
    throw = RollDice(act.dice)
    play = Play(sheet_of(character), gumshoe_rules(act.campaign).house, throw, new_key())
    paying.push(play, kinds_of([investigative], act.campaign))
    paid, *by_cards = play.effects
    ledger.record(act, character, [paid], GumshoeCause.PUSH, investigative)
    post = add_post(act, scene, character, words, address, Pushed(character.name, investigative))
    if by_cards:
        ledger.record(act, character, by_cards, GumshoeCause.CARD)
    tell_of_cards(act, post, character, play.played)
    if throw.faces:
        throw.record(act, post, "card")
    if address == EVERYONE:
        show_push(act, post, character, kinds_of([investigative], act.campaign))
    return post


def push_warnings(character: Character, investigative: str, campaign: Campaign) -> list[str]:
    """A warning, if the cards that answer this Push could take the character out of play."""
    danger = death_risk.of_push(
        kinds_of([investigative], campaign), sheet_of(character), gumshoe_rules(campaign).house
    )
    return word_dangers([(character.name, danger)])
