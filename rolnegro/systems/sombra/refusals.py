"""Why Sistema Sombra said no."""

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.rule_systems import Refusals
from sombra.refusals import Refusal

REFUSALS = {
    "already_in": _("%(name)s is already in this fight."),
    "already_open": _("Declarations are already open."),
    "being_reloaded": _("A gun that is being reloaded is not ready until the round ends."),
    "blocked": _("A wall or a closed door is in the way of %(name)s."),
    "cannot_act": _("%(name)s cannot act this round."),
    "cannot_call": _("Only a single shot or a blow can be called at a location."),
    "cannot_draw": _("That hand cannot take this weapon, or already holds it: %(weapon)s."),
    "cannot_hide": _("Only the GM's own characters can be hidden, and %(name)s has a player."),
    "cannot_stop_there": _("Only a concentrated burst can be stopped, after one target and before the last."),
    "declaration_changed": _("The declaration of %(name)s has changed. Read it again."),
    "full": _("This weapon is already full: %(weapon)s."),
    "jammed": _("This weapon is jammed, and must be cleared first: %(weapon)s."),
    "no_burst": _("A burst needs a rate of fire of 2 or more, which this weapon lacks: %(weapon)s."),
    "no_cover": _("There is nothing to get behind, or you are behind it already."),
    "no_map": _("This fight is not on a map."),
    "no_point": _("Choose a point on the map for each combatant."),
    "no_rounds": _(
        "Not enough rounds in this weapon: %(weapon)s. That takes %(needed)d, and it would have %(loaded)d."
    ),
    "no_spare": _("There are no spare rounds for this weapon: %(weapon)s."),
    "no_such_side": _("That side is not in this fight."),
    "no_such_target": _("That target is not in sight."),
    "no_such_weapon": _("That weapon is not on the sheet."),
    "no_target": _("Choose a target."),
    "no_text": _("Say what the free action is."),
    "no_way": _("There is no way to that point."),
    "nobody": _("Choose at least one character."),
    "not_a_gun": _("That takes a gun."),
    "not_at_once": _("One weapon cannot do two things at the same time."),
    "not_for_melee": _("This weapon is no use for striking or parrying: %(weapon)s."),
    "not_in_fight": _("That character is not part of this fight."),
    "not_in_hand": _("This weapon must be drawn first: %(weapon)s."),
    "not_jammed": _("This weapon is not jammed: %(weapon)s."),
    "nothing_to_treat": _("%(name)s has no wound to treat."),
    "one_side": _("A fight needs someone on each of two sides."),
    "one_target": _("Only a burst can have more than one target."),
    "oneself": _("Choose someone else as the target."),
    "outside_arc": _("%(name)s is not between the first target of the burst and the last."),
    "outside_zone": _("%(name)s is outside the burst, which reaches %(limit)d m round its first target."),
    "over": _("The fight is over."),
    "resolving": _("The GM is resolving this round, so it can no longer be changed."),
    "ruined": _("This weapon is ruined for good: %(weapon)s."),
    "shots_and_movement": _("One shot allows movement, and more than one allow none."),
    "target_down": _("%(name)s is no longer fighting."),
    "target_twice": _("A burst cannot name the same target twice."),
    "gap_too_wide": _(
        "That reaches only %(limit)d m, and you have chosen to act at up to %(distance)d m. Choose a shorter gap."
    ),
    "too_far": _("%(name)s is %(distance)d m away, and that reaches only %(limit)d m."),
    "too_many_actions": _("The limit is %(limit)d actions in a round."),
    "unfit": _("%(name)s needs a Sistema Sombra sheet, and to be conscious, in order to fight."),
    "whole_round": _(
        "Aiming, clearing a jam and loading loose rounds each take the whole round, with no other action or movement."
    ),
    "wrong_round": _("That was for another round: this is round %(round)d. Nothing was changed."),
    "attribute_needed": _(
        "A Sistema Sombra sheet needs every attribute, each from %(lowest)d to %(highest)d."
    ),
    "over_budget_in_attributes": _("The attributes add up to %(spent)d points, and the budget is %(limit)d."),
    "over_budget_in_skills": _(
        "The skills and qualities add up to %(spent)d points, and the budget is %(limit)d."
    ),
    "over_budget_in_gear": _(
        "You have picked %(spent)d weapons and pieces of armour, and the limit is %(limit)d."
    ),
    "initiative_not_bought": _(
        "With a budget, initiative cannot be more than the attributes give. Leave its boxes empty."
    ),
    "budget_too_small": _("The budget for attributes must pay for a point in each, which takes %(least)d."),
    "beyond_capacity": _("That weapon holds from 0 to %(capacity)d rounds."),
    "hands_full": _("A hand holds one weapon, and a two-handed weapon takes both."),
    "hidden_beyond_damage": _("No more can be hidden than the damage, which is %(damage)d."),
    "not_dying": _("A death can only be confirmed for someone who is dying."),
    "thing_is_gone": _("Some of that is no longer there. Nothing was moved."),
    "too_hurt_to_get_ready": _("Someone who is down cannot handle weapons."),
    "armour_covers_nothing": _("Armour has to cover at least one part of the body."),
    "critical_heals_less": _("A critical treatment cannot restore less than an ordinary one."),
    "damage_without_dice": _("Damage of type %(kind)s has to count at least one die."),
    "grave_bleeds_slower": _("A grave wound has to bleed at least as often as a light one."),
    "grave_not_above_light": _("A grave wound has to start at more damage than a light one."),
    "initiative_needs_attribute": _(
        "Each initiative has to add up at least one attribute, and none that is retired."
    ),
    "ranges_must_increase": _("Each range has to end further away than the one before it."),
    "rate_beyond_capacity": _(
        "The rate of fire has to be between 1 and the capacity, which is %(capacity)s."
    ),
    "run_not_above_walk": _("Running has to cover more ground than walking."),
    "skill_needs_attribute": _("That would leave a skill in use with an attribute that is retired."),
    "table_incomplete": _("A row of the table is missing. Fill in all of them."),
    "trait_key_taken": _("That is already in one of the lists."),
    "trait_required": _("The rules call for this one by name, so it cannot be retired."),
    "does_not_fit": _("The sheet has changed, and this no longer fits it. Look at it again."),
    "unknown_trait": _("That skill or attribute is not in this campaign."),
}
"""The message for each refusal's code. Chases add their own when the site starts."""


def word_sombra_refusal(refusal: Refusal) -> str:
    """A refusal in words. For a gang's declaration, it begins with the member who cannot do it."""
    reason = str(REFUSALS[refusal.code]) % refusal.params
    return f"{refusal.params['member']}: {reason}" if "member" in refusal.params else reason


WORDED_REFUSALS = Refusals(Refusal, lambda refusal, campaign: word_sombra_refusal(refusal))
