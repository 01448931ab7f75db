"""What one reader may see of a gunfight. It is built by adding, so a new field of the state stays hidden."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from sombra.gunfight import declaring, events, initiative, knowledge, rounds
from sombra.gunfight.advice import Adviser
from sombra.gunfight.events import Declared, Ended, Event
from sombra.gunfight.move import Move
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Combatant, FreeActionRuling, Fumble, Gunfight, Held, Rulings, Scar, Stance
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet


@dataclass(frozen=True)
class CombatantSeen:
    """A combatant as one reader sees them. Each of the last fields is None unless the reader may know it."""

    key: str
    name: str
    gm_run: bool
    hidden: bool
    stance: Stance
    condition: Condition
    scars: tuple[Scar, ...]
    own_position: Position | None
    surprised: bool
    stunned: bool
    floored_for: int
    can_act: bool
    is_up: bool
    intends: Declared | None
    by_default: bool
    leave: FreeActionRuling | None
    sheet: Sheet | None
    initiative: int | None


@dataclass(frozen=True)
class SideSeen:
    side: Side
    members: tuple[CombatantSeen, ...]


@dataclass(frozen=True)
class HeldSeen:
    """A held round as the GM sees it. The `secret` events of the account will not be told to the whole table."""

    account: tuple[Event, ...]
    secret: tuple[Event, ...]
    rulings: Rulings
    fumbles: tuple[Fumble, ...]


@dataclass(frozen=True)
class GunfightView:
    title: str
    round: int
    sides: tuple[SideSeen, ...]
    locked: bool
    ending: Ended | None
    held: HeldSeen | None
    map_key: str = ""
    """On a floor plan, each `own_position` has a point, or is None for a player's character under the fog."""

    @property
    def combatants(self) -> dict[str, CombatantSeen]:
        return {one.key: one for side in self.sides for one in side.members}


def view(fight: Gunfight, known: Mapping[str, Sheet], rules: Rules, *, gm: bool) -> GunfightView:
    """The fight as one reader sees it. `known` has the true sheets of their characters; for the GM, everyone's."""
    seen = [one for one in fight.combatants if gm or not _is_unseen(fight, one, known)]
    sides = [
        SideSeen(side, tuple(_seen(fight, one, known, rules, gm=gm) for one in seen if one.side == side.key))
        for side in fight.sides_of(seen)
    ]
    held = _held_seen(fight.held) if gm and fight.held else None
    return GunfightView(
        fight.title, fight.round, tuple(sides), fight.locked, fight.ending, held, fight.map_key
    )


def _is_unseen(fight: Gunfight, who: Combatant, characters: Collection[str]) -> bool:
    return who.hidden or (who.gm_run and fight.is_under_fog(who, characters))


def _held_seen(held: Held) -> HeldSeen:
    secret = tuple(one.event for one in held.account if one.for_gm and one.to is not None)
    return HeldSeen(events.known_to(held.account, (), gm=True), secret, held.rulings, held.fumbles)


def _seen(
    fight: Gunfight, who: Combatant, known: Mapping[str, Sheet], rules: Rules, *, gm: bool
) -> CombatantSeen:
    acts = fight.can_act(who) and not fight.ending
    sheet = known.get(who.key)
    intends: Declared | None
    if gm and acts and (who.gm_run or who.declaration):
        intends = _declared(fight, who, known, rules)
    else:
        shared = any(key in known for key in declaring.confidants(fight, who))
        intends = (
            Declared(who.name, who.declaration, who.names) if acts and shared and who.declaration else None
        )
    return CombatantSeen(
        key=who.key,
        name=who.name,
        gm_run=who.gm_run,
        hidden=who.hidden,
        stance=who.stance,
        condition=who.condition,
        scars=who.scars,
        own_position=who.position if gm or not fight.is_under_fog(who, known) else None,
        surprised=who.surprised_until >= fight.round,
        stunned=who.stunned_until >= fight.round,
        floored_for=max(0, who.floored_until - fight.round + 1),
        can_act=acts,
        is_up=who.is_up,
        intends=intends,
        by_default=gm and who.declaration is None,
        leave=who.leave if sheet else None,
        sheet=sheet if gm or sheet is None else sheet.as_believed(),
        initiative=initiative.opening(fight, who, sheet, rules)[0] if sheet else None,
    )


def _declared(fight: Gunfight, who: Combatant, known: Mapping[str, Sheet], rules: Rules) -> Declared:
    declaration = rounds.intention(Move(fight, known, rules), who)
    return Declared(who.name, declaration, declaring.names_in(declaration, fight, known[who.key]))


def adviser(fight: Gunfight, key: str, sheet: Sheet, rules: Rules) -> Adviser:
    """An adviser for one combatant, with the fight as they can see it and their sheet as they believe it."""
    fight = knowledge.as_known_to(fight, fight.combatant(key))
    who = fight.combatant(key)
    visible = tuple(
        who if one.key == key else one.from_outside
        for one in fight.combatants
        if not one.hidden or one is who
    )
    sides = fight.sides_of(visible)
    modifiers = tuple(line for line in fight.modifiers if line.applies_to(who))
    seen = Gunfight(fight.key, fight.title, sides, visible, fight.round, modifiers, spacing=fight.spacing)
    return Adviser(
        replace(seen, map_key=fight.map_key, terrain=fight.terrain), who, sheet.as_believed(), rules
    )
