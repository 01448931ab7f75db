"""Treating, examining and healing wounds."""

from collections.abc import Iterator
from dataclasses import replace

from sombra.effects import Effect, Examined, WoundChange
from sombra.harm import after
from sombra.rolls import Check, Outcome
from sombra.rules import Rules
from sombra.sheets import Condition, Mark, Sheet
from sombra.wounds import Wound

ANYBODY = ""
"""The key of a medic who has examined nobody."""


def treatable(patient: Sheet, medic: str) -> tuple[Wound, ...]:
    """What a medic can see to be bleeding, or that nobody has tried to treat: the most urgent first."""
    known = () if Mark.DEAD in patient.marks else patient.as_believed(medic).wounds
    needy = [wound for wound in known if wound.bleeds_every or not wound.treated]
    return tuple(sorted(needy, key=lambda wound: (not wound.bleeds_every, wound.bleeds_every, -wound.lost)))


def urgent(patient: Sheet, rules: Rules) -> Wound | None:
    """The wound that anyone can see calls for first aid: one that bleeds, or the worst of someone who is down."""
    seen = patient.as_believed()
    if (worst := next(iter(treatable(seen, ANYBODY)), None)) is None:
        return None
    return worst if worst.bleeds_every or seen.condition(rules) is not Condition.UP else None


def restores(check: Check, rules: Rules) -> int:
    """What a first try gives back: the lower damage die, or twice that for a critical."""
    house = rules.house
    factor = house.critical_treatment_factor if check.outcome is Outcome.CRITICAL else house.treatment_factor
    return factor * check.low if check.succeeded else 0


def treat(patient: Sheet, key: str, check: Check, rules: Rules) -> tuple[Effect, ...]:
    """The effects of treating a wound. A success stops the bleeding. Only the first try can restore points.

    They count from 0, however far beyond an empty track the patient was hurt.
    """

    def treated(wound: Wound) -> Wound | None:
        points = 0 if wound.treated else restores(check, rules)
        stopped = replace(wound, bleeds_every=0, clock=0) if check.succeeded else wound
        return _healed(replace(stopped, treated=True), points)

    restoring = [pair for pair in patient.copies([key]) if restores(check, rules) and not pair[1].treated]
    excess = _changes([one for felt, wound in restoring for one in _write_off(patient, felt, wound, rules)])
    copies = after(excess, patient).copies([key])
    return *excess, *_changes([(felt, wound, treated(wound)) for felt, wound in copies])


def heal(patient: Sheet, key: str, points: int) -> tuple[Effect, ...]:
    """Rest, or any healing that the GM applies by hand."""
    return _changes([(felt, wound, _healed(wound, points)) for felt, wound in patient.copies([key])])


def examine(patient: Sheet, medic: str, check: Check) -> tuple[Effect, ...]:
    """The effects of an examination. A success shows the medic the truth of every wound that there is now."""
    unseen = [wound.key for wound in patient.wounds if (medic, wound.key) not in patient.examined]
    return tuple(Examined(medic, key) for key in unseen) if check.succeeded else ()


def _write_off(
    patient: Sheet, felt: bool, treated: Wound, rules: Rules
) -> Iterator[tuple[bool, Wound, Wound | None]]:
    """Take the damage beyond an empty track off the wounds of its kind, the treated one last. None vanishes."""
    wounds = patient.felt if felt else patient.wounds
    on_the_track = sum(one.lost for one in wounds if one.lethal or not treated.lethal)
    excess = max(0, on_the_track - patient.hit_points(rules).maximum)
    for wound in sorted(wounds, key=lambda one: one == treated):
        points = min(excess, wound.lost - 1) if wound.lethal == treated.lethal else 0
        excess -= points
        yield felt, wound, replace(wound, written_off=wound.written_off + points)


def _healed(wound: Wound, points: int) -> Wound | None:
    """The wound after healing, or None if nothing is left of it: its penalty goes too."""
    return replace(wound, healed=wound.healed + points) if points < wound.lost else None


def _changes(changes: list[tuple[bool, Wound, Wound | None]]) -> tuple[Effect, ...]:
    return tuple(WoundChange(*change) for change in changes if change[1] != change[2])
