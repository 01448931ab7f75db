"""An encounter as one reader sees it. Pages and forms get this, and never the saved state."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.functional import cached_property

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.encounters import history, queries
from rolnegro.encounters.dice_replay import Rewind
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Cast
from rolnegro.encounters.models import CombatLogEntry, DifficultyModifier, Encounter
from rolnegro.encounters.narrations import undone_narration
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.queries import is_owed_by, open_prompts


class EncounterView:
    """One encounter for one reader. Whoever has left the scene sees it as they left it, unless back before its end."""

    def __init__(
        self,
        access: Access,
        encounter: Encounter,
        prompts: list[Prompt] | None = None,
        *,
        latest: Any = None,
        roster: list[Character] | None = None,
    ) -> None:
        """A caller may hand in what it has read: the open `prompts`, the `latest` stored state, the GM's `roster`."""
        self._roster = roster
        self.access = access
        self.encounter = encounter
        self._scene_prompts = prompts
        stays = [span for span in access.spans if encounter.ended is None or span.start <= encounter.ended]
        # A fighter who comes back to an invitation to narrate the end has to know what it was.
        self._follows = any(span.end is None for span in stays) or any(
            is_owed_by(access.reader, prompt) for prompt in self._open_prompts
        )
        self._until = encounter.ended
        if not self._follows:
            left = max(span.end or 0 for span in stays)
            latest, self._until = history.state(encounter, until=left), min(left, encounter.ended or left)
        self.kind = ENCOUNTER_KINDS[encounter.kind]
        self._state = self.kind.states.load(latest or history.state(encounter))
        self.is_over = self.kind.is_over(self._state)
        self.phase_key = self.kind.phase_key(self._state)

    @cached_property
    def view(self) -> Any:
        return self.kind.view(self._situated, self._cast, gm=self.access.reader.is_gm)

    @property
    def onlookers_view(self) -> Any:
        """The view of someone who may see no sheet, and so takes no query."""
        return self.kind.view(self._state, Cast(self.access.reader.campaign, self.encounter, {}), gm=False)

    def choices(self, character: Character) -> Any:
        return self.kind.choices(self._situated, character.key, self._cast)

    @cached_property
    def _situated(self) -> Any:
        return self.kind.situated(self._state, self.access.reader.campaign, self.encounter, self._until)

    @property
    def _cast(self) -> Cast:
        return Cast(self.access.reader.campaign, self.encounter, self.known)

    @cached_property
    def targets(self) -> dict[str, str]:
        """The names of those whom a modifier can be aimed at, by key."""
        targets = self.kind.targets(self._situated).items()
        return {key: target.name for key, target in targets if self.access.reader.is_gm or not target.secret}

    @cached_property
    def secret_targets(self) -> set[str]:
        """For the GM, the keys of those whom the whole table does not know of."""
        targets = self.kind.targets(self._situated) if self.access.reader.is_gm else {}
        return {key for key, target in targets.items() if target.secret}

    @property
    def personal_modifiers(self) -> bool:
        return self.kind.personal_modifiers

    @cached_property
    def known(self) -> dict[str, Character]:
        """The participants whose sheets the reader may see."""
        reader, keys = self.access.reader, self.kind.participants(self._state)
        if reader.is_gm and self._roster is None:
            return queries.characters_keyed(reader.campaign, keys)
        at_hand = reader.characters if self._roster is None else self._roster
        return {character.key: character for character in at_hand if character.key in keys}

    @cached_property
    def modifiers(self) -> list[DifficultyModifier]:
        return queries.modifiers(self.access, self.encounter) if self._follows else []

    def modifier(self, key: str) -> DifficultyModifier:
        return get_object_or_404(self.access.readable(DifficultyModifier), encounter=self.encounter, key=key)

    @property
    def proposals(self) -> list[DifficultyModifier]:
        return [row for row in self.modifiers if row.stored_ruling is None]

    @property
    def may_propose(self) -> bool:
        reader = self.access.reader
        at_the_table = self._follows and not reader.is_spectator and not reader.is_gm
        return at_the_table and self.takes_proposals

    @property
    def takes_proposals(self) -> bool:
        return self.kind.takes_proposals(self._state)

    def asks(self, prompt: Prompt) -> bool:
        """Whether the state still asks this prompt. Reading takes no lock, so it may have lapsed or lost its answer."""
        who = prompt.character.key if prompt.character else None
        answered = self._is_answered.get((prompt.kind, who, prompt.about))
        return answered is not None and (answered or not prompt.answered)

    @cached_property
    def _is_answered(self) -> dict[tuple[str, str | None, str], bool]:
        return {(one.kind, one.who, one.about): one.answered for one in self.kind.decisions(self._state)}

    @cached_property
    def prompts(self) -> list[Prompt]:
        return [prompt for prompt in self._open_prompts if self.asks(prompt)]

    @cached_property
    def _open_prompts(self) -> list[Prompt]:
        in_scene = open_prompts(self.access) if self._scene_prompts is None else self._scene_prompts
        return [prompt for prompt in in_scene if prompt.topic == self.encounter.key]

    @property
    def awaited(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if prompt.is_awaited]

    @cached_property
    def why_settled(self) -> str:
        return self.kind.why_settled(self.encounter) if self.is_over else ""

    @property
    def is_settled(self) -> bool:
        return bool(self.why_settled)

    @cached_property
    def undoable(self) -> CombatLogEntry | None:
        return history.undoable(self.encounter) if self.access.reader.is_gm and not self.is_settled else None

    @cached_property
    def undone_narration(self) -> str:
        return undone_narration(self.encounter, self.phase_key) if self.access.reader.is_gm else ""

    @cached_property
    def rewind(self) -> Rewind | None:
        return Rewind(self.encounter, self._state, self.undoable) if self.undoable else None


def of(reader: Reader, key: str) -> EncounterView:
    encounter, access = queries.encounter(reader, key)
    return EncounterView(access, encounter)


def of_each(accesses: list[Access], encounters: list[Encounter]) -> list[EncounterView]:
    """The views of some of `queries.across_scenes(accesses)`, with one query for all their states."""
    access_in, states = {access.scene.pk: access for access in accesses}, history.latest_states(encounters)
    return [EncounterView(access_in[one.scene_id], one, latest=states[one.pk]) for one in encounters]
