"""Whatever becomes of a cast, everyone who is listed as awaited can answer, and only they miss a deadline."""

import random
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from combat.effects import FateChange
from combat.sheets import Fate
from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Character
from rolnegro.encounters.models import Encounter
from rolnegro.pace.driver import drive
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import AWAITED, Prompt, Scene
from rolnegro.scenes.scene_page import scene_now
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from sombra.sheets import Mark
from tests.play.pages import form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import GunfightTable

STEPS = 30
ANSWER = r'<form id="(?:answer|round|stage)-[^>]*? action="([^"?]+)(.*?)</form>'
KINDS = {"group_fight": GunfightTable, "gunfight": GunfightTable, "chase": ChaseTable}


class Game:
    def __init__(self, table, clock, seed):
        self.table, self.clock, self.rng = table, clock, random.Random(seed)

    def send(self, who, route, /, *args, **data):
        response = self.table.send(who, route, *args, dice=self.dice(), **data)
        assert response.status_code in (200, 302, 422), text(response)
        return response

    def dice(self):
        return self.rng.choices(range(1, 7), k=400)

    def someone(self):
        return self.rng.choice(list(self.table.keys.values()))

    def owner(self, prompt):
        player = prompt.owed_by and prompt.owed_by.player
        return next((name for name, seat in self.table.members.items() if seat == player), GM)

    # What may happen

    def ask(self):
        first, second = self.rng.sample([self.table.keys[name] for name in self.table.names], 2)
        test = {"ability": "athletics", "difficulty": 4}
        route, data = self.rng.choice(
            [
                ("ask_for_post", {"who": [first, second]}),
                ("request_roll", {"who": [first, self.someone()], **test}),
                ("team_up", {"joint": "cooperation", "who": first, "partners": [second], **test}),
                (
                    "request_roll",
                    {"kind": "check", "who": [first, self.someone()], "trait": "handguns", "grades": 0},
                ),
                (
                    "new_post",
                    {"speaker": first, "reach": "everyone", "trait": "handguns", "opponents": [second]}
                    | {f"against_{second}": "handguns"},
                ),
            ]
        )
        self.send(GM, route, self.table.scene, **data)

    def change_the_cast(self):
        cast = [key for key in self.table.keys.values() if self.rng.random() < 0.6]
        is_open = self.rng.choice(["", "", "", "on"])
        self.send(
            GM, "edit_scene", self.table.scene, title="Aquí", cast=cast, past="no", open_to_members=is_open
        )

    def hand_over(self):
        players = ["", *(self.table.members[name].key for name in self.table.names)]
        self.send(GM, "hand_over", self.someone(), player=self.rng.choice(players))

    def kill(self):
        character = Character.objects.get(key=self.someone())
        if self.rng.random() < 0.5:
            self.table.change(character.name, marks=(Mark.DEAD,))
        elif sheet_of(character).fate is Fate.IN_PLAY:
            gm = self.table.members[GM]
            act = begin(lock(gm.campaign_id), gm, "character.adjust", Submission(gm))
            fate = self.rng.choice([Fate.DEAD, Fate.OUT])
            ledger.record(act, character, [FateChange(Fate.IN_PLAY, fate)], Cause.GM)
        with self.table.loaded_dice(*self.dice()):
            drive(self.table.campaign.pk)

    def go_away(self):
        name, first = (
            self.rng.choice(self.table.names),
            timezone.localdate() + timedelta(self.rng.randint(0, 1)),
        )
        self.send(name, "away", self.table.members[name].key, first=first, last=first + timedelta(1))

    def wait(self):
        present = set(queries.whole_cast(Scene.objects.get(key=self.table.scene)))
        earlier = list(Prompt.unfiltered.exclude(missed_by=None))
        self.clock.tick(self.table, *self.dice(), hours=self.rng.choice([5, 25]))
        for prompt in Prompt.unfiltered.exclude(missed_by=None):
            assert prompt in earlier or prompt.character in present

    def undo(self):
        if step := self.table.sight.undoable:
            self.send(GM, "undo", self.table.fight, entry=step.key)
            self.send(GM, "pause_encounter", self.table.fight)

    def close_the_scene(self):
        if not Encounter.objects.filter(ended=None).exists():
            self.send(GM, "close_scene", self.table.scene)

    def answer(self):
        if awaited := list(Prompt.unfiltered.filter(AWAITED).order_by("pk")):
            self.must_answer(self.rng.choice(awaited))

    def must_answer(self, prompt):
        """With the form on its page and any of its buttons. A gunman waits, since last round's target may be gone."""
        who = self.owner(prompt)
        page = self.table.get(who, "prompt", prompt.key)
        address, form = re.search(ANSWER, page.text, re.DOTALL).groups()
        firsts = dict(re.findall(r'type="radio"[^>]*? name="(\w+)" value="([^"]*)"', form)[::-1])
        values = firsts | form_on(page, address) | {"body": "Voy.", "what0": ""}
        for button in re.findall(r'<button type="submit"([^>]*)>', form):
            pressed = dict(re.findall(r'name="(\w+)" value="([^"]*)"', button))
            with self.table.loaded_dice(*self.dice()):
                if self.table.client(who).post(address, values | pressed).status_code == 302:
                    assert prompt.character is None or prompt not in Prompt.unfiltered.filter(AWAITED)
                    return
        pytest.fail(f"{who} cannot answer {prompt}: {text(page)}")

    # What must hold

    def check(self):
        asked = {}
        for prompt in Prompt.unfiltered.filter(AWAITED):
            if (who := self.owner(prompt)) not in asked:
                seat = access_to_scene(Reader(self.table.members[who]), self.table.scene)
                assert not seat.is_shut_out
                asked[who] = [form.prompt for form in scene_now(seat).answers]
            assert prompt in asked[who]
            if not Encounter.objects.filter(key=prompt.topic).exists() and prompt.character:
                assert (prompt.is_offstage, prompt.character.is_dead) == (False, False)


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_everyone_who_is_awaited_can_answer(clock, kind, seed):
    table = replayed(KINDS[kind])
    game = Game(table, clock, f"{kind} {seed}")
    table.configure(pace_hours=24, on_silence=game.rng.choice(["excuse", "play_safe", "wait"]))
    (Table if kind == "group_fight" else KINDS[kind]).start(table)
    weights = {
        game.answer: 8,
        game.ask: 5,
        game.change_the_cast: 4,
        game.wait: 3,
        game.hand_over: 2,
        game.go_away: 1,
        game.kill: 1,
        game.undo: 1,
        game.close_the_scene: 1,
    }
    for step in game.rng.choices(list(weights), list(weights.values()), k=STEPS):
        step()
        game.check()
