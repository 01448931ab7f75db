"""What is known in the course of one round."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from sombra.damage import Blow
from sombra.floor.paths import Path
from sombra.gunfight import knowledge, walking
from sombra.gunfight.attempts import Actor
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.events import Threw, Told
from sombra.gunfight.move import DiceByPurpose, Move
from sombra.gunfight.state import Combatant, Fumble, Rulings
from sombra.modifiers import Attempt, Rolled


@dataclass
class Exchange:
    """A round being played. `later` holds effects that wait until everyone on the same count has rolled."""

    move: Move
    dice_for: DiceByPurpose
    rulings: Rulings
    declarations: dict[str, Declaration]
    later: list[Callable[[], None]] = field(default_factory=list)
    at_the_end: list[Callable[[], None]] = field(default_factory=list)
    defences: dict[str, list[Action]] = field(default_factory=dict)
    defended_freely: set[str] = field(default_factory=set)
    routes: dict[str, Path] = field(default_factory=dict)
    """The way that each has gone on a floor plan, once they have moved."""
    halted: set[str] = field(default_factory=set)
    interrupted: set[str] = field(default_factory=set)
    aimed: set[str] = field(default_factory=set)
    hits_taken: Counter[str] = field(default_factory=Counter)
    strike_thing: Callable[[str, Blow], None] | None = None
    """Told of each hit on a target that is not a person, by whoever staged such targets."""
    fumbles: list[Fumble] = field(default_factory=list)

    def actor(self, key: str) -> Actor:
        fight = self.move.fight
        declaration = self.declarations.get(key, Declaration())
        return Actor(fight, fight.combatant(key), self.move.sheets[key], declaration, self.move.rules)

    def route(self, key: str) -> Path | None:
        """The path that someone on a floor plan has taken this round, or would take now by what they know of it."""
        if key in self.routes:
            return self.routes[key]
        actor = self.actor(key)
        if actor.declaration.movement is None:
            return None
        known = knowledge.as_known_to(actor.fight, actor.who)
        return walking.route(known, actor.who, actor.declaration, actor.rules)

    def roll(self, attempt: Attempt, purpose: str) -> Rolled:
        return attempt.roll(self.dice_for(purpose))

    def show(
        self,
        who: Combatant,
        rolled: Rolled,
        *,
        at: Combatant | None = None,
        secret: bool = False,
        defence: Verb | None = None,
    ) -> None:
        """Tell of a roll. Only the GM sees those of their characters, whose numbers and wounds are secret.

        The modifiers of one `at` a target tell where that stands, so it is shown to those who see both.
        """
        if secret or who.gm_run:
            self.move.confide(Threw(who.name, rolled, defence))
        else:
            seeing = (knowledge.witnesses(self.move.fight, one) for one in (who, at or who))
            self.move.events.append(Told(Threw(who.name, rolled, defence), knowledge.in_both(*seeing)))
