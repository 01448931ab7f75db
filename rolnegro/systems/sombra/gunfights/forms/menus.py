"""The things to tap in a declaration. What suits the moment is shown, and the rare is kept for a fold."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rolnegro.common.forms.taps import tap
from rolnegro.systems.sombra.gunfights.wording.declarations import MOVEMENTS, VERBS, word_shelter
from rolnegro.systems.sombra.terms import TERMS
from sombra.gunfight import geometry, walking
from sombra.gunfight.advice import Adviser, TargetOption
from sombra.gunfight.declarations import ANYONE, BURSTS, Action, Declaration, Verb
from sombra.gunfight.declaring import adapted
from sombra.gunfight.state import Gunfight
from sombra.gunfight.suggestions import suits

ANY = "any"
"""The value of the target that shares out the enemies among a gang."""
MOVEMENT_VALUES = {f"{movement.pace} {movement.heading}": movement for movement in MOVEMENTS}

Option = tuple[str, str]


@dataclass(frozen=True)
class Menu:
    """One choice, with each option's value and label. If it takes `many`, they are sent in the order drawn."""

    name: str
    label: str
    options: Sequence[Option]
    chosen: Collection[str]
    rare: Sequence[Option] = ()
    rare_label: str = ""
    many: bool = False


def actions(
    advice: Adviser, number: int, chosen: Action | None, offered: Iterable[Action], *, moving: bool
) -> Menu:
    """Each verb with each weapon. The weapon is named when there is more than one that it could be.

    Someone `moving` on a map often has no shot from there, so doing nothing else is not rare.
    """
    weapons = {one.key: one.weapon.name for one in advice.sheet.weapons}

    def value(action: Action | None) -> str:
        return f"{action.verb}:{action.weapon}" if action else ""

    def label(action: Action) -> str:
        if action.verb in (Verb.STRIKE, Verb.PARRY):
            return tap(VERBS[action.verb], weapons.get(action.weapon) or _("bare hands"))
        is_named = len(weapons) > 1 or action.verb in (Verb.DRAW, Verb.DRAW_OFF)
        return tap(VERBS[action.verb], weapons.get(action.weapon, "") * is_named)

    examples = {value(one): one for one in offered}
    usual = {value(chosen), *(key for key, one in examples.items() if suits(advice, one))}
    labels = {
        key: label(one) for key, one in (examples | ({value(chosen): chosen} if chosen else {})).items()
    }
    if number:
        labels = {"": tap(_("Nothing more")), **labels}
        usual |= {""} if chosen else set(labels)
    elif moving:
        labels[""] = tap(_("Only move"))
        usual.add("")
    else:
        labels[""] = tap(_("Wait"))
    shown, rare = _split(labels, usual)
    title = _("And then") if number else _("Action")
    return Menu(f"what{number}", title, shown, [value(chosen)], rare, _("Other actions"))


def targets(
    advice: Adviser,
    whole: Declaration,
    number: int,
    options: Sequence[TargetOption],
    names: Mapping[str, str],
    *,
    shared: bool,
) -> Menu:
    """Whom to aim at. A burst lists its targets first, in turn, and gives the others their chance as the next."""
    action = whole.actions[number]
    chosen, many = [key or ANY for key in action.targets], action.verb in BURSTS
    options = [_as_it_would_be(advice, whole, number, one) for one in options]
    labels = {ANY: tap(_("Share out the enemies"))} if shared else {}
    there = walking.moved(advice.fight, advice.who, whole, advice.rules)
    labels |= {
        one.key: tap(names[one.key], _whereabouts(there, advice.who.key, one), one.chance) for one in options
    }
    labels |= {key: tap(names[key]) for key in chosen if key not in labels}
    if many:
        labels = {key: labels[key] for key in chosen} | labels
    helping = action.verb is Verb.AID
    shown, rare = _split(labels, {ANY, *chosen, *(one.key for one in options if one.enemy != helping)})
    title = _("Targets, in order") if many else _("Target")
    return Menu(f"target{number}", title, shown, chosen, rare, _("Other targets"), many)


def locations(number: int, action: Action) -> Menu:
    places = [("", tap(_("Wherever it lands")))]
    places += [(key, tap(str(name).capitalize())) for key, name in TERMS["location"].items()]
    shown, rare = (places, []) if action.called else ([], places)
    title = _("Part of the body")
    return Menu(f"called{number}", title, shown, [action.called or ""], rare, title)


def stops(number: int, action: Action, names: Mapping[str, str]) -> Menu:
    after = [(str(place), tap(names.get(key, "?"))) for place, key in enumerate(action.targets[:-1], 1)]
    options = [("", tap(_("Do not stop"))), *after]
    shown, rare = (options, []) if action.stop_after else ([], options)
    title = _("Try to stop after")
    return Menu(f"stop{number}", title, shown, [str(action.stop_after or "")], rare, title)


def movements(advice: Adviser, draft: Declaration) -> Menu:
    """The movements that the draft allows. If it is not legal as it stands, moving may be what it needs."""
    if draft.movement and draft.movement.to:
        return Menu("movement", _("Movement"), [], [])
    is_legal = advice.allows(draft)
    options = [
        (value, tap(MOVEMENTS[one]))
        for value, one in MOVEMENT_VALUES.items()
        if one == draft.movement or not is_legal or advice.allows(replace(draft, movement=one))
    ]
    chosen = [value for value, one in MOVEMENT_VALUES.items() if one == draft.movement]
    return Menu("movement", _("Movement"), [("", tap(_("Stay put"))), *options], chosen or [""])


def _split(labels: Mapping[str, str], usual: Collection[str]) -> tuple[list[Option], list[Option]]:
    options = labels.items()
    return [one for one in options if one[0] in usual], [one for one in options if one[0] not in usual]


def _as_it_would_be(advice: Adviser, whole: Declaration, number: int, option: TargetOption) -> TargetOption:
    """The option with its chance once tapped, counting the actions that follow and its place in a burst."""
    action = whole.actions[number]
    before = [key for key in action.targets if key != ANYONE and action.verb in BURSTS]
    if not before and number == len(whole.actions) - 1:
        return option
    keys = tuple(dict.fromkeys((*before, option.key)))
    tapped = replace(action, targets=keys, stop_after=None)
    actions = (*whole.actions[:number], tapped, *whole.actions[number + 1 :])
    planned = advice.planned(adapted(advice, replace(whole, actions=actions)))
    rolls = planned[number].chances[keys.index(option.key) :] if planned else ()
    return replace(option, chance=rolls[0].attempt.chance if rolls else None)


def _whereabouts(fight: Gunfight, who: str, option: TargetOption) -> str:
    shooter, target = fight.combatant(who), fight.combatant(option.key)
    shelter = geometry.shelter_from(fight, shooter, target)
    parts = [
        _("%(metres)d m") % {"metres": geometry.distance(fight, shooter, target)},
        word_shelter(shelter) if shelter else "",
        "" if option.enemy else _("own side"),
    ]
    return " · ".join(filter(None, parts))
