"""An encounter inside an action: plays commands and writes all that follows from them."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Address, Reader, addressing, to_characters
from rolnegro.characters.models import Cause, Character, Effect
from rolnegro.common.refusals import Refused
from rolnegro.encounters import history, queries
from rolnegro.encounters.dice_replay import StepDice
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Cast, Step, Target
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.notes import NOTE, Note, Proposed, Ruled, is_secret
from rolnegro.encounters.prompting import update_prompts
from rolnegro.encounters.stored_states import StoredState
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post, post_privately
from rolnegro.scenes.prompts.rows import close_needless


class NeedsConfirming(Exception):
    """The command would change results already shown. Send it again `confirmed` with the key given here."""

    def __init__(self, events: tuple[Any, ...], key: str) -> None:
        super().__init__(key)
        self.events = events
        self.key = key


class Run:
    """An encounter and its state, for the length of one action."""

    def __init__(self, act: Act, encounter: Encounter, state: Any) -> None:
        self.act = act
        self.encounter = encounter
        self.kind = ENCOUNTER_KINDS[encounter.kind]
        self.state = state
        self.latest_key, self.stored = "", StoredState()
        self._cast = Cast(act.campaign, encounter, {})

    @classmethod
    def resume(cls, act: Act, key: str, seen: Encounter | None = None) -> "Run":
        # A copy, because a refusal takes the view back to its own.
        encounter = copy(act.if_fresh(seen)) or queries.encounter(Reader(act.actor), key)[0]
        latest_key, latest = history.latest(encounter)
        run = cls(act, encounter, ENCOUNTER_KINDS[encounter.kind].states.load(latest.stored))
        run.latest_key, run.stored = latest_key, latest
        return run

    @property
    def cast(self) -> Cast:
        return self.cast_with(self.kind.participants(self.state))

    def cast_with(self, keys: Iterable[str]) -> Cast:
        """The cast, with these characters too. Each is read once, so that the next step sees this one's effects."""
        if missing := set(keys) - self._cast.characters.keys():
            self._cast.characters.update(queries.characters_keyed(self.act.campaign, missing))
        return self._cast

    @property
    def targets(self) -> Mapping[str, Target]:
        return self.kind.targets(self.kind.situated(self.state, self.act.campaign, self.encounter))

    def require_unsettled(self) -> None:
        """Refuses a correction, an undo or a refund once the encounter is settled."""
        if reason := self.kind.why_settled(self.encounter):
            raise Refused(reason)

    def play(
        self,
        command: Any,
        words: Words = SILENCE,
        note: Note | None = None,
        confirmed: str = "",
        narrator: str | None = None,
        **fields: Any,
    ) -> CombatLogEntry:
        """Plays a command, and gives its log entry, on which `fields` are set too.

        The `narrator` speaks the words of a command that has no speaker of its own, such as a vote.
        """
        dice = StepDice(self.act, self.encounter)
        step = self.kind.step(
            self.state, command, self.cast_with(self.kind.participants(self.state, command)), dice
        )
        if revises := any(map(self.kind.revises_the_past, step.events)):
            self.require_unsettled()
            if confirmed != self._preview_key(step):
                raise NeedsConfirming(step.events, self._preview_key(step))
        dice.settle(step)
        if words.passages and not words and self._takes_words(step.events):
            teller = self.kind.speaker(command) or narrator
            speaker = self.cast_with([teller]).characters[teller] if teller else Voice.DIRECTOR
            post_privately(self.act, self.encounter.scene, speaker, words)
        who = self.kind.speaker(command) or (narrator if words else None)
        entry = self.apply(
            step, words or SILENCE, note, who, command=self.kind.commands.dump(command), **fields
        )
        dice.record(entry.post)
        if revises:
            close_needless(self.act)
        return entry

    def apply(
        self, step: Step[Any], words: Words, note: Note | None = None, who: str | None = None, **fields: Any
    ) -> CombatLogEntry:
        by_character: dict[Character, list[Effect]] = defaultdict(list)
        characters = self.cast.characters
        for key, effect in step.effects:
            by_character[characters[key]].append(effect)
        ledger.record_all(self.act, by_character, Cause.ENCOUNTER, self.encounter.title)
        post = self._post(step.events, words, note, who)
        address = EVERYONE if post else self._address(step.events, note)
        return self.append(step.state, step.events, note, post, address, **fields)

    def append(
        self,
        state: Any,
        events: tuple[Any, ...],
        note: Note | None,
        post: Post | None,
        address: Address,
        **fields: Any,
    ) -> CombatLogEntry:
        if arriving := self._arriving(state):
            self.kind.admit(self.encounter, arriving)
        entry = CombatLogEntry.unfiltered.create(
            encounter=self.encounter,
            events=self.kind.events.dump(events),
            stored_note=NOTE.dump(note) if note else None,
            post=post,
            **fields,
            **self.stored.write(self.kind.states.dump(state), whole="undoes" in fields),
            **addressing(self.act, address),
        )
        self.kind.after_entry(self.act, entry, self.state, state)
        self.state, self.latest_key = state, entry.key
        self.encounter.mark(self.act.sequence, over=self.kind.is_over(state))
        self.encounter.save()
        update_prompts(self.act, self.encounter, self.kind.decisions(state), self.cast)
        return entry

    def _arriving(self, state: Any) -> list[Character]:
        """The characters whom this state binds, and the one before it did not."""
        was_running = self.latest_key and self.encounter.ended is None
        before = self.kind.engaged(self.state) if was_running else ()
        keys = (
            [] if self.kind.is_over(state) else [key for key in self.kind.engaged(state) if key not in before]
        )
        return [self.cast_with(keys).characters[key] for key in keys]

    def _preview_key(self, step: Step[Any]) -> str:
        """A digest of all that the GM is shown, since a sheet can change the consequences with no new entry."""
        shown = json.dumps([self.latest_key, self.kind.events.dump(step.events)])
        return hashlib.sha256(shown.encode()).hexdigest()

    def _post(self, events: tuple[Any, ...], words: Words, note: Note | None, who: str | None) -> Post | None:
        """The post that shows a step. Secret steps, and small ones such as a vote, are only in the log."""
        public = self.kind.known_events(events, (), gm=False)
        tells = any(map(self.kind.belongs_in_scene, public)) or not isinstance(note, Proposed | Ruled | None)
        if not (tells or (words and self._takes_words(events))):
            return None
        speaker = self.cast.characters[who] if who else None
        # A secret step can bring public news with it, and then its speaker must not be named.
        if speaker is None or not (words or speaker.player_id or self.kind.open_dice):
            return add_post(self.act, self.encounter.scene, Voice.DIRECTOR if words else Voice.RULES, words)
        return add_post(self.act, self.encounter.scene, speaker, words)

    def _takes_words(self, events: tuple[Any, ...]) -> bool:
        """Words that come with a secret step, such as a round held back, wait for it to be told."""
        return not events or bool(self.kind.known_events(events, (), gm=False))

    def _address(self, events: tuple[Any, ...], note: Note | None) -> Address:
        """An entry's address: whoever may know any part of it. For anyone else it leaves no trace."""
        audiences = [self.kind.witnesses(event) for event in events]
        if None in audiences or (note is not None and not is_secret(note)) or not (events or note):
            return EVERYONE
        keys = {key for audience in audiences for key in audience or ()}
        return (
            to_characters(self.act, (self.cast.characters[key] for key in sorted(keys))) if keys else GM_ALONE
        )
