"""Why the rules said no."""

from django.utils.translation import gettext_lazy as _

from combat.refusals import Refusal
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import Refusals
from rolnegro.systems.gumshoe.system import gumshoe_rules

REFUSALS = {
    "already_rolled": _("%(name)s has already rolled."),
    "already_tried": _("One try each, and no more until the next interval, unless the card says otherwise."),
    "bad_sequence": _("Give each character a different place in the order."),
    "cannot_excuse": _("%(name)s cannot be excused now: after the first roll, only those yet to roll can."),
    "cannot_recall": _("%(name)s can only be brought back while spends are open."),
    "card_forbids_discards": _("Another card in the hand forbids discarding this one."),
    "card_forbids_pushes": _("The card “%(card)s” forbids spending Pushes."),
    "card_forbids_spends": _("The card “%(card)s” forbids spending %(ability)s."),
    "card_forbids_such_pushes": _("The card “%(card)s” forbids these kinds of Push: %(kinds)s."),
    "card_is_idle": _("It would do nothing yet: the card’s condition is not met."),
    "card_forbids_tests": _("The card “%(card)s” forbids tests of %(ability)s."),
    "card_must_wait": _("It is too soon. Intervals still to pass: %(intervals)d."),
    "does_not_fit": _("The sheet has changed, and this no longer fits it. Look at it again."),
    "has_no_vote": _("%(name)s has no vote: there is one for each player."),
    "negative_spend": _("You cannot spend fewer than 0 points."),
    "no_fighters": _("Choose at least one character to fight."),
    "no_reward": _("%(name)s has no reward to choose."),
    "no_such_push": _("It takes one of these investigative abilities: %(kinds)s."),
    "no_toll_owed": _("%(name)s owes no Toll."),
    "not_a_reward": _("That reward is not on offer now. Choose another."),
    "not_a_toll_pool": _("The Toll is paid from Athletics, Fighting and Health."),
    "not_fighting": _("%(name)s is out of this fight."),
    "not_in_fight": _("That character is not part of this fight."),
    "not_on_offer": _("That card is no longer in the hand, or no longer offers this."),
    "not_tied": _("Choose one of the objectives that are tied."),
    "nothing_to_consent": _("%(name)s has no offer waiting for an answer."),
    "nothing_to_refill": _("It would do nothing: no pool that it refills can gain a point now."),
    "nothing_to_discard": _("It would do nothing: the hand has no other card that this one can discard."),
    "nothing_to_narrate": _("There is nothing left to narrate here."),
    "out_of_order": _("The order is strict, and %(name)s goes first."),
    "out_of_play": _("That character is out of play."),
    "overspend": _("You cannot spend %(spend)d of %(ability)s: the pool has %(pool)d."),
    "pool_over_rating": _(
        "%(ability)s cannot hold %(points)d: a pool runs from 0 to its rating, %(rating)d."
    ),
    "tie_unbroken": _("The vote is tied. Choose the objective to go on."),
    "toll_not_refusable": _("After a failure the Toll is paid as far as the pools reach."),
    "too_few_pushes": _("Pushes needed: %(spend)d. Pushes left: %(pushes)d."),
    "too_late_to_withdraw": _("It is too late to withdraw: someone has already rolled."),
    "wrong_phase": _("That cannot be done at this point of the fight."),
    "wrong_toll": _("The points must add up to %(toll)d, and these add up to %(offered)d."),
}


def word_refusal(refusal: Refusal, campaign: Campaign) -> str:
    params = dict(refusal.params)
    if "ability" in params:
        params["ability"] = gumshoe_rules(campaign).ability_name(str(params["ability"]))
    return str(REFUSALS[refusal.code]) % params


WORDED_REFUSALS = Refusals(Refusal, word_refusal)
