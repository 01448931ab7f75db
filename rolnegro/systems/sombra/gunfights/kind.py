"""The gunfights and melee of `sombra`, as a kind of encounter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.common.stored_json import Format
from rolnegro.encounters.kinds import Cast, DiceFor, Target
from rolnegro.encounters.models import CombatLogEntry, DifficultyModifier, Encounter
from rolnegro.systems.sombra.fighting.kind import (
    SombraKind,
    accepted_modifiers,
    bleeding_elsewhere,
    run_by_the_gm,
    sheets,
)
from rolnegro.systems.sombra.gunfights.on_map.following import follow
from rolnegro.systems.sombra.gunfights.on_map.terrain import UNKNOWN, terrain_of, version_under
from rolnegro.systems.sombra.gunfights.upgrades import facing_cover
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.gunfight import commands as c
from sombra.gunfight import engine, knowledge
from sombra.gunfight.advice import Adviser
from sombra.gunfight.decisions import Decision, decisions
from sombra.gunfight.events import Round, RoundStatus, Told
from sombra.gunfight.move import Step
from sombra.gunfight.state import Combatant, Gunfight, Stance
from sombra.gunfight.view import GunfightView, adviser, view


class GunfightKind(SombraKind[Gunfight, c.Command]):
    code = "gunfight"
    states = Format[Gunfight](Gunfight, upgrades=(facing_cover,))
    commands = Format[c.Command](c.Command)
    events = Format[tuple[Any, ...]](tuple[Told, ...])

    def participants(self, state: Gunfight, command: c.Command | None = None) -> Sequence[str]:
        recruits = command.recruits if isinstance(command, c.Join) else ()
        return [*(one.key for one in state.combatants), *(one.key for one in recruits)]

    def engaged(self, state: Gunfight) -> Sequence[str]:
        return [one.key for one in state.combatants if one.stance is not Stance.FLED]

    def in_sight(self, state: Gunfight) -> Sequence[Combatant]:
        return [one for one in state.in_sight if knowledge.witnesses(_guarded(state), one) is None]

    def situated(
        self, state: Gunfight, campaign: Campaign, encounter: Encounter, until: int | None = None
    ) -> Gunfight:
        version = version_under(encounter, state.map_key, until) if state.map_key else None
        return state.on(terrain_of(version, campaign.pk)) if version else state

    def after_entry(self, act: Act, entry: CombatLogEntry, before: Gunfight, after: Gunfight) -> None:
        if after.map_key:
            follow(act, entry, before, after)

    def step(self, state: Gunfight, command: c.Command, cast: Cast, dice_for: DiceFor) -> Step:
        rules, gm_run = sombra_rules(cast.campaign), run_by_the_gm(cast)
        state = self.situated(state, cast.campaign, cast.encounter)
        return engine.step(state, command, sheets(cast), rules, dice_for, gm_run, bleeding_elsewhere(cast))

    def decisions(self, state: Gunfight) -> Sequence[Decision]:
        return decisions(state)

    def answers(self, command: c.Command, kind: str, who: str | None) -> bool:
        if kind == "declare":
            return isinstance(command, c.Declare | c.Quit) and command.who == (who,)
        return kind == "free_action" and isinstance(command, c.RuleOnFreeAction)

    def phase_key(self, state: Gunfight) -> str:
        return str(state.round)

    def closing(self, state: Gunfight, cast: Cast) -> tuple[c.Command, bool]:
        return (
            c.Resolve(state.round, rulings=state.held.rulings) if state.held else c.Resolve(state.round)
        ), False

    def stopping(self, *, refunded: bool) -> c.Command:
        return c.Stop()

    def targets(self, state: Gunfight) -> Mapping[str, Target]:
        unseen = {
            one.key for one in state.combatants if knowledge.witnesses(_guarded(state), one) is not None
        }
        seen = {one.side for one in state.combatants if one.key not in unseen}
        sides = {side.key: Target(side.name, secret=side.key not in seen) for side in state.sides}
        return sides | {one.key: Target(one.name, secret=one.key in unseen) for one in state.combatants}

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> c.Command:
        return c.SetModifiers(
            accepted_modifiers(table), open_proposals=sum(row.ruling is None for row in table)
        )

    def undone_to(self, earlier: Gunfight, current: Gunfight, *, new_dice: bool) -> Gunfight:
        state = engine.undone_to(earlier, current)
        return replace(state, held=None) if new_dice else state

    def holds_dice(self, state: Gunfight) -> bool:
        return state.held is not None

    def orders_new_dice(self, event: Told) -> bool:
        return isinstance(event.event, Round) and event.event.stage is RoundStatus.REOPENED

    def speaker(self, command: c.Command) -> str | None:
        return command.who[0] if isinstance(command, c.Declare | c.Quit) and len(command.who) == 1 else None

    def view(self, state: Gunfight, known: Cast, *, gm: bool) -> GunfightView:
        return view(_guarded(state), sheets(known), sombra_rules(known.campaign), gm=gm)

    def choices(self, state: Gunfight, who: str, known: Cast) -> Adviser:
        return adviser(
            _guarded(state), who, unfiltered_sheet(known.characters[who]), sombra_rules(known.campaign)
        )


def _guarded(state: Gunfight) -> Gunfight:
    """A fight on a map that has not been `situated` is all under the fog."""
    return state.on(UNKNOWN) if state.map_key and state.terrain is None else state
