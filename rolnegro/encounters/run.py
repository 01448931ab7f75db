"""An encounter inside an action: plays commands and writes all that follows from them."""

import hashlib
import json
from collections import defaultdict
from functools import cached_property
from typing import Any

from combat.effects import Effect
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader, addressing
from rolnegro.characters.models import Cause, Character
from rolnegro.encounters import queries
from rolnegro.encounters.kinds import KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.notes import NOTE, Note, Proposed, Ruled
from rolnegro.encounters.protocol import Step
from rolnegro.scenes.models import Post, Prompt, Voice
from rolnegro.scenes.posting import SILENCE, Throw, Words, add_post


class NeedsConfirming(Exception):
    """The command would change results already shown. Send it again `confirmed` with the key given here."""

    def __init__(self, events: tuple[Any, ...], key: str) -> None:
        super().__init__(key)
        self.events = events
        self.key = key


class Run:
    def __init__(self, act: Act, encounter: Encounter, state: Any, latest_key: str = "") -> None:
        self.act = act
        self.encounter = encounter
        self.kind = KINDS[encounter.kind]
        self.state = state
        self.latest_key = latest_key

    @classmethod
    def resume(cls, act: Act, key: str) -> "Run":
        encounter, _seat = queries.encounter(Reader(act.actor), key)
        latest = encounter.entries.latest("pk")
        return cls(act, encounter, KINDS[encounter.kind].states.load(latest.state), latest.key)

    @cached_property
    def cast(self) -> dict[str, Character]:
        characters = self.act.campaign.characters.select_related("own_audience")
        return characters.in_bulk(self.kind.participants(self.state), field_name="key")

    def play(
        self,
        command: Any,
        words: Words = SILENCE,
        note: Note | None = None,
        confirmed: str = "",
        **fields: Any,
    ) -> CombatLogEntry:
        """`fields` go on the log entry."""
        purpose = self.kind.roll_purpose(command)
        throw = Throw(self.act.dice, list(self.encounter.kept_faces.get(purpose, ())))
        step = self.kind.step(self.state, command, self.cast, throw)
        if any(map(self.kind.revises_the_past, step.events)) and confirmed != self._preview_key(step):
            raise NeedsConfirming(step.events, self._preview_key(step))
        who = self.kind.speaker(command)
        entry = self.apply(step, words, note, who, command=self.kind.commands.dump(command), **fields)
        if throw.faces:
            assert entry.post is not None, "a roll is always shown"
            throw.keep(self.act, entry.post, purpose)
            if self.encounter.kept_faces.pop(purpose, None):
                self.encounter.save(update_fields=["kept_faces"])
        return entry

    def apply(
        self, step: Step[Any], words: Words, note: Note | None = None, who: str | None = None, **fields: Any
    ) -> CombatLogEntry:
        by_character: dict[str, list[Effect]] = defaultdict(list)
        for key, effect in step.effects:
            by_character[key].append(effect)
        for key, effects in by_character.items():
            ledger.record(self.act, self.cast[key], effects, Cause.ENCOUNTER, self.encounter.title)
        return self.append(step.state, step.events, note, self._post(step.events, words, note, who), **fields)

    def append(
        self, state: Any, events: tuple[Any, ...], note: Note | None, post: Post | None, **fields: Any
    ) -> CombatLogEntry:
        entry = CombatLogEntry.objects.create(
            encounter=self.encounter,
            state=self.kind.states.dump(state),
            events=self.kind.events.dump(events),
            stored_note=NOTE.dump(note) if note else None,
            post=post,
            **fields,
            **addressing(self.act),
        )
        self.state, self.latest_key = state, entry.key
        if self.kind.is_over(state) != (self.encounter.ended is not None):
            self.encounter.ended = self.act.sequence if self.kind.is_over(state) else None
            self.encounter.save(update_fields=["ended"])
        self._update_prompts()
        return entry

    def _preview_key(self, step: Step[Any]) -> str:
        """It names all that the GM is shown, since a sheet can change the consequences with no new entry."""
        shown = json.dumps([self.latest_key, self.kind.events.dump(step.events)])
        return hashlib.sha256(shown.encode()).hexdigest()

    def _post(self, events: tuple[Any, ...], words: Words, note: Note | None, who: str | None) -> Post | None:
        """Small steps, such as one vote or one proposal, are in the record and not among the posts."""
        tells = any(map(self.kind.belongs_in_scene, events)) or not isinstance(note, Proposed | Ruled | None)
        if not (words or tells):
            return None
        speaker = self.cast[who] if who else Voice.DIRECTOR if words else Voice.RULES
        return add_post(self.act, self.encounter.scene, speaker, words)

    def _update_prompts(self) -> None:
        """A prompt lives as long as its decision, so one player's answer never makes another's form stale."""
        owed = {
            (decision.kind, self.cast[decision.who].pk if decision.who else None, decision.about): decision
            for decision in self.kind.decisions(self.state)
        }
        lapsed = []
        for prompt in Prompt.objects.filter(topic=self.encounter.key, closed_by=None):
            decision = owed.pop((prompt.kind, prompt.character_id, prompt.about), None)
            if decision is None:
                lapsed.append(prompt.pk)
            elif decision.answered != prompt.answered:
                prompt.answered = decision.answered
                prompt.save(update_fields=["answered"])
        Prompt.objects.filter(pk__in=lapsed).update(closed_by=self.act.action)
        Prompt.objects.bulk_create(
            Prompt(
                scene=self.encounter.scene,
                topic=self.encounter.key,
                kind=kind,
                character_id=character_id,
                about=about,
                answered=decision.answered,
                optional=decision.optional,
                **addressing(self.act),
            )
            for (kind, character_id, about), decision in owed.items()
        )
