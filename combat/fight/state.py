"""A fight as a value. Every number that the log shows is stored, so that showing it runs no rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from combat.card_rules.triggers import OwnTest
from combat.cards import Harm, HeldCard, HouseRules
from combat.effects import Effect
from combat.foes import Column, Foe
from combat.margins import Lead, Setback
from combat.objectives import Objective
from combat.refusals import Refusal
from combat.sheets import Fate, Named


class Phase(StrEnum):
    VOTE = "vote"
    SPENDS = "spends"
    TURNS = "turns"
    REWARDS = "rewards"
    OVER = "over"


class Order(StrEnum):
    HIGHEST_FIRST = "highest_first"
    LOWEST_FIRST = "lowest_first"
    FREE = "free"


class Presence(StrEnum):
    FIGHTING = "fighting"
    ABSENT = "absent"
    EXCUSED = "excused"


class Ending(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    CALLED_OFF = "called_off"
    STOPPED = "stopped"


class RewardKind(StrEnum):
    REFILL = "refill"
    PUSH = "push"
    RESCUE = "rescue"
    REDIRECT = "redirect"


@dataclass(frozen=True)
class Settings:
    strict_order: bool = False
    toll_after_failure: bool = True
    house: HouseRules = field(default_factory=HouseRules)


@dataclass(frozen=True)
class Modifier:
    """An accepted line of the Target Difficulty table. Positive is harder; `target` is one fighter."""

    label: str
    value: int
    target: str | None = None


@dataclass(frozen=True)
class Score:
    """A roll and its parts. `raw_margin` is the margin before the cap, and `total` the running Total."""

    die: int
    spend: int
    extra: int
    absent: int
    card_modifiers: tuple[Named, ...]
    result: int
    base: int
    modifiers: tuple[Named, ...]
    difficulty: int
    raw_margin: int
    margin: int
    success: bool
    earns_reward: bool
    total: int
    lead: Lead
    setbacks: tuple[Setback, ...] = ()


@dataclass(frozen=True)
class Dealt:
    """A card dealt in this fight, with the counts for which it, or a card that it brought, was the final one.

    `effects` are the deal and all that its receipt did, which a correction or a rescue takes back.
    """

    held: HeldCard
    final: tuple[Harm, ...]
    effects: tuple[Effect, ...]
    cancelled: bool = False


@dataclass(frozen=True)
class Reaction:
    """What one `rule` of the held `card` with this key did about the roll. It can be final, as a deal can."""

    card: str
    rule: int
    trigger: OwnTest
    final: tuple[Harm, ...]
    effects: tuple[Effect, ...]
    cancelled: bool = False


@dataclass(frozen=True)
class CardRoll:
    """What a card rolled in a turn, which no correction forgets. With no `faces`, it left the roll owed."""

    purpose: str
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Withdrawn:
    """Cards that a correction took back after play had changed them, and the `effects` that did it."""

    cards: tuple[Dealt, ...]
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class WithdrawnReaction:
    """A reaction that a correction took back after play had changed its card, and the `effects` that did it."""

    reaction: Reaction
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Turn:
    """A fighter's turn. `paid` is None while the Toll is owed; `refused` means that the Minor card was taken instead.

    `toll_raises` come from the cards that were held when the die was rolled.
    """

    number: int
    score: Score
    toll_raises: tuple[Named, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    paid: tuple[Named, ...] | None = None
    refused: bool = False
    cards: tuple[Dealt, ...] = ()
    thrown: tuple[CardRoll, ...] = ()
    withdrawn: tuple[Withdrawn, ...] = ()
    withdrawn_reactions: tuple[WithdrawnReaction, ...] = ()

    @property
    def blows(self) -> tuple[Reaction | Dealt, ...]:
        """All that cards did to the fighter, in order."""
        return (*self.reactions, *self.cards)


@dataclass(frozen=True)
class Reward:
    """A reward, which takes effect when it is `given`. `subject` is the ability to refill or the fighter to rescue."""

    kind: RewardKind
    subject: str = ""
    consent: bool | None = None
    given: bool = False

    @property
    def awaits_consent(self) -> bool:
        return self.kind in (RewardKind.RESCUE, RewardKind.REDIRECT) and self.consent is None


@dataclass(frozen=True)
class Fighter:
    """A character called to the fight. All of it is public. `fate` is what this fight has done to them."""

    key: str
    name: str
    votes: bool = True
    presence: Presence = Presence.FIGHTING
    excuse: str = ""
    vote: Objective | None = None
    spend: int | None = None
    extra: int = 0
    turn: Turn | None = None
    reward: Reward | None = None
    fate: Fate = Fate.IN_PLAY
    abstains: bool = False
    spent_against: int | None = None
    """The difficulty that they faced on declaring, if they want to be asked again should it change."""
    shares_vote_with: tuple[str, ...] = ()
    """The other fighters of the same player, who have one vote between them."""

    @property
    def has_voted(self) -> bool:
        return self.vote is not None or self.abstains

    @property
    def fights(self) -> bool:
        return self.presence is Presence.FIGHTING

    @property
    def owes_toll(self) -> bool:
        return self.turn is not None and self.turn.paid is None

    @property
    def earned_reward(self) -> bool:
        return self.turn is not None and self.turn.score.earns_reward

    @property
    def fatal_cards(self) -> tuple[Reaction | Dealt, ...]:
        """The Injuries of this fight that kill them, or would have but for a rescue."""
        return tuple(blow for blow in self.turn.blows if Harm.INJURY in blow.final) if self.turn else ()


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    total: int | None = None
    narrators: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fight:
    key: str
    foe: Foe
    foe_objective: Objective
    settings: Settings
    fighters: tuple[Fighter, ...]
    order: Order = Order.HIGHEST_FIRST
    phase: Phase = Phase.VOTE
    tied: tuple[Objective, ...] = ()
    objective: Objective | None = None
    column: Column | None = None
    base: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    situations: tuple[str, ...] = ()
    """The situations that hold here, of those that cards' modifiers name."""
    open_proposals: int = 0
    difficulty: int | None = None
    absent: int = 0
    toll: int = 0
    sequence: tuple[str, ...] = ()
    """The order that the group set for itself, if the order is free."""
    outcome: Outcome | None = None
    card_plays: int = 0
    refilled: Mapping[str, int] = field(default_factory=dict)
    """The points that each refill gave, in case a correction takes it back."""
    told: tuple[str, ...] = ()
    """The invitations to narrate that were taken up, or passed over."""
    undone: Mapping[str, tuple[CardRoll, ...]] = field(default_factory=dict)
    """Each fighter whose dice were seen and then undone, with what their cards had rolled."""

    def fighter(self, key: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.key == key:
                return fighter
        raise Refusal("not_in_fight")

    @property
    def active(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self.fighters if fighter.fights)

    @property
    def turns(self) -> tuple[tuple[Fighter, Turn], ...]:
        """Those who have rolled, in the order of the rolls."""
        taken = [(fighter, fighter.turn) for fighter in self.fighters if fighter.turn]
        return tuple(sorted(taken, key=lambda pair: pair[1].number))

    @property
    def yet_to_roll(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self.active if fighter.turn is None)

    @property
    def total(self) -> int:
        turns = self.turns
        return turns[-1][1].score.total if turns else 0

    @property
    def abandoned(self) -> bool:
        return self.outcome is not None and self.outcome.total is None

    def modifiers_for(self, key: str) -> tuple[Named, ...]:
        return tuple(Named(line.label, line.value) for line in self.modifiers if line.target in (None, key))
