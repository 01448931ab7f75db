"""What the stand-ins of gunfights and chases share."""

from functools import partial
from typing import Any

from rolnegro.campaigns.dice import fair
from rolnegro.encounters import history, queries
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Cast
from rolnegro.pace.cues import Move, NotYet, Owed
from sombra.gunfight.state import Gunfight


class Situation:
    """The encounter as its next step will find it, since another scene may have changed a sheet meanwhile."""

    def __init__(self, owed: Owed) -> None:
        assert owed.encounter is not None
        assert owed.prompt.character is not None
        self.encounter, self.who, self._prompt = owed.encounter, owed.prompt.character.key, owed.prompt
        self.kind = ENCOUNTER_KINDS[self.encounter.kind]
        stored = history.present_state(self.encounter)
        if isinstance(stored, Gunfight) and stored.held:
            raise NotYet
        characters = owed.campaign.characters.in_bulk(self.kind.participants(stored), field_name="key")
        self.cast = Cast(owed.campaign, characters)
        # Handing over the same table again changes nothing but what the sheets now say.
        self._catching_up = self.kind.with_modifiers(queries.whole_table(self.encounter))
        self.state = self.kind.step(stored, self._catching_up, self.cast, lambda _purpose: fair).state

    @property
    def lapsed(self) -> bool:
        """Whether the character turns out to owe nothing, as when they have passed out."""
        owed = {(one.kind, one.who) for one in self.kind.decisions(self.state)}
        return (self._prompt.kind, self.who) not in owed

    def catching_up(self) -> Move:
        return partial(direct, key=self.encounter.key, command=self._catching_up)

    def answering(self, command: Any) -> Move:
        return partial(answer, prompt_key=self._prompt.key, command=command)
