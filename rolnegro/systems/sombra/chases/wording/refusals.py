"""Why the rules of a chase said no."""

from django.utils.translation import gettext_lazy as _

CHASE_REFUSALS = {
    "another_vehicle": _("%(name)s is in another vehicle."),
    "bad_damage": _("This vehicle has from 0 to %(most)d hit points, and at most %(tyres)d tyres to burst."),
    "bad_gap": _(
        "The gap of %(name)s must be from 0 to %(most)d ranges: any further, and its quarry is away."
    ),
    "bad_plan": _("A gap cannot be negative, and a cut-off is answered by braking or ramming."),
    "bad_rounds": _("A passenger acts in from 1 to %(most)d rounds."),
    "bad_stunt": _("A stunt needs a description, and from 1 to %(most)d grades."),
    "between_cycles": _("A pursuer changes its quarry between cycles, before the driving."),
    "chases_itself": _("%(name)s cannot pursue itself."),
    "driver_cannot_board": _("A driver cannot board another vehicle. Only a passenger can."),
    "driver_is_busy": _("Whoever drives can do nothing else."),
    "no_locations": _("A vehicle has no hit locations. To hit its tyres, choose them as the target."),
    "no_such_vehicle": _("Choose another vehicle that is still in the chase."),
    "nobody_pursues": _("At least one vehicle must pursue another."),
    "not_alongside": _("That needs a gap of 0, and %(name)s is not alongside. Make it conditional, or wait."),
    "not_on_the_road": _(
        "Nobody can walk or take cover in a moving vehicle. For anything unusual, ask the GM."
    ),
    "nothing_to_roll": _("There is nothing to roll for that now."),
    "only_the_driver": _("Only the driver can ram or cut off."),
    "phase_played": _("That phase has already been played. Nothing was changed."),
    "stunt_not_quarry": _("Only the driver of a pursued vehicle can try a stunt."),
    "too_few_seats": _("Too many people for %(name)s, whose seats are %(seats)d."),
    "two_vehicles": _("%(name)s cannot be in two places at once."),
    "vehicle_count": _("A chase has from 2 to %(most)d vehicles."),
    "wish_or_action": _("Choose an action or ask the GM for something else, but not both."),
    "wrecked": _("%(name)s has no hit points left, so it cannot run."),
}
