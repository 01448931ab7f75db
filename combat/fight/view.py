"""What one reader may see of a fight. It is built by adding, so a new field of the state stays hidden."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from combat import tolls
from combat.abilities import FIGHTING
from combat.card_rules.consequences import Ban
from combat.cards import Card
from combat.death_risk import Danger
from combat.fight import (
    death_risk,
    difficulty,
    hands,
    narration,
    odds,
    order,
    outcome,
    planning,
    presence,
    rewards,
    turns,
)
from combat.fight.state import Fight, Fighter, Modifier, Order, Outcome, Phase, Presence, Reward, Score
from combat.foes import Column, Foe
from combat.hands import held_effects
from combat.margins import LOWEST_USUAL_DIFFICULTY, Setback
from combat.objectives import Objective
from combat.sheets import Named, Sheet


@dataclass(frozen=True)
class TollChoice:
    """What must be paid, a way to pay it, and after a success the cards that can be taken instead."""

    due: int
    raises: tuple[Named, ...]
    suggested: tolls.Payment
    payable: bool
    refusable: bool
    instead: tuple[Card, ...]
    danger: Danger


@dataclass(frozen=True)
class Choices:
    """What a fighter's own player may know when deciding for them."""

    sheet: Sheet
    difficulty: int
    card_modifiers: tuple[Named, ...]
    setbacks: tuple[Setback, ...]
    toll_raises: tuple[Named, ...]
    no_spends: str | None
    """The title of a card that forbids spends."""
    spend_odds: tuple[odds.SpendOdds, ...]
    toll: TollChoice | None
    rewards: tuple[Reward, ...]
    plan_options: planning.PlanOptions


@dataclass(frozen=True)
class GmView:
    foe: Foe
    excusable: tuple[Fighter, ...]
    recallable: tuple[Fighter, ...]
    killed_intelligent_foe: bool
    situations: tuple[str, ...]
    """The situations that could hold, since a card of someone yet to roll names them."""
    chance_with: Callable[[int], Fraction | None] = field(compare=False)
    """The chance of victory, were one more modifier of this value accepted."""
    dangers: Callable[[], list[tuple[str, Danger]]] = field(compare=False)
    """Each fighter's name, with the danger of rolling for them and settling their Toll."""


@dataclass(frozen=True)
class FightView:
    foe_name: str
    foe_objective: Objective
    phase: Phase
    tied: tuple[Objective, ...]
    objective: Objective | None
    column: Column | None
    base: int | None
    modifiers: tuple[Modifier, ...]
    situations: tuple[str, ...]
    difficulty: int | None
    too_easy: bool
    absent: int
    toll: int
    order: Order
    strict_order: bool
    fighters: Mapping[str, Fighter]
    lineup: tuple[Fighter, ...]
    next_up: tuple[Fighter, ...]
    rolled: int
    latest: Score | None
    yet_to_roll: int
    chance: Fraction | None
    outcome: Outcome | None
    abandoned: bool
    invitations: tuple[narration.NarrationInvitation, ...]
    gm: GmView | None


def view(fight: Fight, known: Mapping[str, Sheet], *, gm: bool) -> FightView:
    """The fight as one reader sees it. `known` holds the sheets that the reader may see."""
    taken = fight.turns
    return FightView(
        foe_name=fight.foe.name,
        foe_objective=fight.foe_objective,
        phase=fight.phase,
        tied=fight.tied,
        objective=fight.objective,
        column=fight.column,
        base=fight.base,
        modifiers=fight.modifiers,
        situations=fight.situations,
        difficulty=fight.difficulty,
        too_easy=fight.difficulty is not None and fight.difficulty < LOWEST_USUAL_DIFFICULTY,
        absent=fight.absent,
        toll=fight.toll,
        order=fight.order,
        strict_order=fight.settings.strict_order,
        fighters={fighter.key: fighter for fighter in fight.fighters},
        lineup=order.lineup(fight),
        next_up=order.next_up(fight),
        rolled=len(taken),
        latest=taken[-1][1].score if taken else None,
        yet_to_roll=len(fight.yet_to_roll),
        chance=odds.victory(fight, known),
        outcome=fight.outcome,
        abandoned=fight.abandoned,
        invitations=narration.invitations(fight),
        gm=_gm_view(fight, known) if gm else None,
    )


def choices(fight: Fight, who: str, known: Mapping[str, Sheet]) -> Choices:
    fighter, sheet = fight.fighter(who), known[who]
    may_spend = fight.phase is Phase.SPENDS and fighter.presence is not Presence.EXCUSED
    will_roll = may_spend or (fight.phase is Phase.TURNS and fighter in fight.yet_to_roll)
    may_choose = fight.phase is Phase.REWARDS and fighter in rewards.choosers(fight)
    return Choices(
        sheet=sheet,
        difficulty=difficulty.faced_by(fight, who),
        card_modifiers=hands.modifiers(fight, sheet),
        setbacks=hands.setbacks(fight, sheet),
        toll_raises=held_effects.toll_raises(sheet, fight.situations),
        no_spends=held_effects.forbidding_card(sheet, Ban.SPENDS, fight.settings.house, FIGHTING),
        spend_odds=odds.by_spend(fight, who, known) if will_roll else (),
        toll=toll_choice(fight, fighter, sheet),
        rewards=rewards.worth_taking(fight, sheet) if may_choose else (),
        plan_options=planning.options(fight, who, sheet),
    )


def toll_choice(fight: Fight, fighter: Fighter, sheet: Sheet) -> TollChoice | None:
    if fighter.turn is None or not fighter.owes_toll or fight.phase is not Phase.TURNS:
        return None
    success = fighter.turn.score.success
    due = tolls.due(turns.toll_for(fight, fighter.turn), sheet, success=success)
    instead = fight.foe.stakes.minor if success else ()
    return TollChoice(
        due=due,
        raises=fighter.turn.toll_raises,
        suggested=tolls.from_fullest(due, sheet),
        payable=tolls.available_points(sheet) >= due,
        refusable=success,
        instead=instead,
        danger=death_risk.of_refusing(fight, fighter.key, sheet),
    )


def _gm_view(fight: Fight, known: Mapping[str, Sheet]) -> GmView:
    def chance_with(value: int) -> Fraction | None:
        harder = replace(fight, modifiers=(*fight.modifiers, Modifier("", value)))
        return None if fight.turns else odds.victory(harder, known)

    return GmView(
        foe=fight.foe,
        excusable=tuple(fighter for fighter in fight.fighters if presence.can_be_excused(fight, fighter)),
        recallable=tuple(fighter for fighter in fight.fighters if presence.can_be_recalled(fight, fighter)),
        killed_intelligent_foe=outcome.killed_intelligent_foe(fight),
        situations=held_effects.fight_situations(
            [known[one.key] for one in fight.yet_to_roll if one.key in known], fight.settings.house
        ),
        chance_with=chance_with,
        dangers=lambda: [(one.name, _danger_left(fight, one, known[one.key])) for one in fight.active],
    )


def _danger_left(fight: Fight, fighter: Fighter, sheet: Sheet) -> Danger:
    if fight.phase is Phase.TURNS and fighter in fight.yet_to_roll:
        return death_risk.of_roll(fight, fighter.key, sheet, fighter.spend or 0)
    toll = toll_choice(fight, fighter, sheet)
    return toll.danger if toll and not toll.payable else Danger()
