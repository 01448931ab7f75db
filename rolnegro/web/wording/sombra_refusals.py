"""Why Sistema Sombra said no."""

from django.utils.translation import gettext_lazy as _

from sombra.refusals import Refusal

REFUSALS = {
    "attribute_needed": _(
        "A Sistema Sombra sheet needs every attribute, each from %(lowest)d to %(highest)d."
    ),
    "beyond_capacity": _("That weapon holds from 0 to %(capacity)d rounds."),
    "hands_full": _("A hand holds one weapon, and a two-handed weapon takes both."),
    "hidden_beyond_damage": _("No more can be hidden than the damage, which is %(damage)d."),
    "not_dying": _("A death can only be confirmed for someone who is dying."),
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


def word_sombra_refusal(refusal: Refusal) -> str:
    return str(REFUSALS[refusal.code]) % refusal.params
