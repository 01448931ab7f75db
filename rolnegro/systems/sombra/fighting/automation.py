"""What automatic play shares between gunfights and chases."""

from functools import partial
from typing import Any

from rolnegro.campaigns.dice import fair
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.encounters import history, queries
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Cast
from rolnegro.pace.automatic_steps import AwaitedPrompt, Move, NotYet
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.sheets import Condition


class UpdatedEncounter:
    """The encounter as its next step will find it, since another scene may have changed a sheet meanwhile."""

    def __init__(self, awaited: AwaitedPrompt) -> None:
        assert awaited.encounter is not None
        assert awaited.prompt.character is not None
        self.encounter, self.who, self._prompt = (
            awaited.encounter,
            awaited.prompt.character.key,
            awaited.prompt,
        )
        self.kind = ENCOUNTER_KINDS[self.encounter.kind]
        stored = history.present_state(self.encounter)
        if self.kind.holds_dice(stored):
            raise NotYet
        characters = awaited.campaign.characters.in_bulk(self.kind.participants(stored), field_name="key")
        self.cast = Cast(awaited.campaign, self.encounter, characters)
        # Handing over the same table again changes nothing but what the sheets now say.
        self._update = self.kind.with_modifiers(queries.whole_table(self.encounter))
        self.state = self.kind.step(stored, self._update, self.cast, lambda _purpose: fair).state

    @property
    def owes_nothing(self) -> bool:
        """Whether the character turns out to owe nothing, as when they have passed out."""
        owed = {(one.kind, one.who) for one in self.kind.decisions(self.state)}
        return (self._prompt.kind, self.who) not in owed

    def updating(self) -> Move:
        """The move that stores this state, and so closes the prompt of a character who owes nothing."""
        return partial(direct, key=self.encounter.key, command=self._update)

    def answering(self, command: Any) -> Move:
        return partial(answer, prompt_key=self._prompt.key, command=command)


def has_fallen(character: Character, campaign: Campaign) -> bool:
    return unfiltered_sheet(character).condition(sombra_rules(campaign)) is not Condition.UP


def take_out(awaited: AwaitedPrompt) -> Move | None:
    now = UpdatedEncounter(awaited)
    return now.updating() if now.owes_nothing else None
