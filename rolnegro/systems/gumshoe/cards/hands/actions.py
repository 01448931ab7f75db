"""Playing a card from one's hand: paying, taking its test, rolling for it, or getting an ally to."""

from django.http import Http404
from django.utils.translation import gettext as _

from combat.ability_tests import Attempt
from combat.card_rules.consequences import PUSHES
from combat.card_rules.marks import Tried
from combat.card_rules.push_kinds import names_in
from combat.hands import offers
from combat.hands.offers import NO_CHOICES, CardOffer, Choices
from combat.hands.playing import Play, Played
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, Reader
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character
from rolnegro.characters.queries import approved
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, access_to_act_in
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.asides import in_confidence
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post, post_privately
from rolnegro.scenes.prompts.rows import close_needless, close_prompts, find_open
from rolnegro.systems.gumshoe.ability_tests.attempts import post_attempt
from rolnegro.systems.gumshoe.cards.hands import queries as hands
from rolnegro.systems.gumshoe.cards.hands.queries import CardRule
from rolnegro.systems.gumshoe.cards.in_posts import tell_of_cards
from rolnegro.systems.gumshoe.cards.notices import AidAsked, CardUsed
from rolnegro.systems.gumshoe.cards.onlookers import show_push
from rolnegro.systems.gumshoe.cards.push_kinds import kinds_of
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules, require_gumshoe


@action("card.use")
def use_card(
    act: Act,
    scene_key: str,
    rule: CardRule,
    spend: int = 0,
    words: Words = SILENCE,
    choices: Choices = NO_CHOICES,
) -> str:
    access, holder = _holder_in_scene(act, scene_key, rule)
    offer, throw = rule.offer_in(holder), RollDice(act.dice)
    play = Play(sheet_of(holder), gumshoe_rules(act.campaign).house, throw, new_key())
    offers.check_kind(offer, kinds_of(holder.investigative, act.campaign))
    rolled = offers.take_up(play, offer, spend, choices)
    _say_if_nothing_changed(play, offer)
    post = _post(act, access.scene, holder, offer, (play, throw, rolled), words)
    close_needless(act)
    return post.key


@action("card.ask")
def ask_ally(act: Act, scene_key: str, rule: CardRule, ally_key: str, words: Words = SILENCE) -> str:
    """Asks an ally to pay or roll for a card. Asking shows the card to the scene."""
    access, holder = _holder_in_scene(act, scene_key, rule)
    offer = rule.offer_in(holder)
    if not offer.needs_an_ally:
        raise Http404
    offers.check_ready(offer, gumshoe_rules(act.campaign).house)
    ally = next((one for one in hands.allies(access, holder) if one.key == ally_key), None)
    if ally is None:
        raise Refused(
            _("That character is dead, or not in this scene. Choose another ally, or another scene.")
        )
    if Tried(offer.number, ally.key) in offer.held.marks:
        raise Refused(_("%(name)s has tried already, and can again in the next interval.") % {"name": ally})
    if any(
        hands.REQUEST.of(asked) == rule
        for asked in ally.unfiltered_prompts.filter(kind=hands.REQUEST.kind, closed_by=None)
    ):
        raise Refused(_("You have asked %(name)s already, and they have yet to answer.") % {"name": ally})
    post = add_post(
        act, access.scene, holder, words, notice=AidAsked(holder.name, ally.name, offer.held.card)
    )
    hands.REQUEST.ask(act, post, [ally], rule, about=holder.key)
    return post.key


@action("card.aid")
def give_aid(act: Act, prompt_key: str, spend: int = 0, words: Words = SILENCE) -> str:
    prompt, ally = find_open(act, prompt_key, hands.REQUEST.kind)
    require_alive(ally)
    close_prompts(act, [prompt])
    rule = hands.REQUEST.of(prompt)
    holder = act.campaign.characters.get(key=rule.holder)
    if holder not in queries.whole_cast(prompt.scene):
        raise Refused(_("%(name)s is no longer in this scene.") % {"name": holder})
    offer, throw = rule.offer_in(holder), RollDice(act.dice)
    treated, helping = (
        Play(sheet_of(one), gumshoe_rules(act.campaign).house, throw, new_key()) for one in (holder, ally)
    )
    offers.check_kind(offer, kinds_of(ally.investigative, act.campaign))
    rolled = offers.help_with(treated, helping, ally.key, offer, spend)
    _say_if_nothing_changed(treated, offer)
    post = _post(act, prompt.scene, ally, offer, (helping, throw, rolled), words)
    ledger.record(act, holder, treated.effects, GumshoeCause.CARD, offer.held.card.title)
    tell_of_cards(act, post, holder, treated.played, named=[one.title for one in treated.played])
    close_needless(act)
    return post.key


@action("card.decline")
def decline_aid(act: Act, prompt_key: str, words: Words = SILENCE) -> str:
    prompt, ally = find_open(act, prompt_key, hands.REQUEST.kind)
    close_prompts(act, [prompt])
    return (
        add_post(act, prompt.scene, ally, words).key
        if words
        else post_privately(act, prompt.scene, ally, words)
    )


def _holder_in_scene(act: Act, scene_key: str, rule: CardRule) -> tuple[Access, Character]:
    require_gumshoe(act.campaign)
    reader = Reader(act.actor)
    holder, access = approved(reader, rule.holder), access_to_act_in(reader, scene_key)
    if holder not in queries.speakers(access):
        raise Refused(_("%(name)s is no longer in this scene.") % {"name": holder})
    require_alive(holder)
    return access, holder


def _say_if_nothing_changed(play: Play, offer: CardOffer) -> None:
    if all(played.title != offer.held.card.title for played in play.played):
        play.played.append(Played(offer.held.card.title))


def _post(
    act: Act,
    scene: Scene,
    taker: Character,
    offer: CardOffer,
    done: tuple[Play, RollDice, Attempt | None],
    words: Words,
) -> Post:
    """Moving a shared loss is told in confidence, since the scene may never have been told of the loss."""
    (play, throw, rolled), title = done, offer.held.card.title
    named = [] if offer.needs_an_ally or offer.shared else [title]
    if rolled:
        post = post_attempt(act, scene, taker, play, throw, rolled, words, named)
    else:
        ledger.record(act, taker, play.effects, GumshoeCause.CARD, title)
        notice = CardUsed(taker.name, title, offer.price, chose=not (offer.price or offer.due))
        post = add_post(act, scene, taker, words, in_confidence(taker) if offer.shared else EVERYONE, notice)
        tell_of_cards(act, post, taker, play.played, named)
        if throw.faces:
            throw.record(act, post, "card")
    if offer.price and offer.price.name == PUSHES:
        show_push(act, post, taker, names_in(offer.kinds))
    return post
