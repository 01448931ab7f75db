"""Whatever is played, corrected and undone, no face changes unannounced, and no player chooses knowing one."""

import random

import pytest

from combat.card_rules.rules import when
from combat.card_rules.triggers import OwnTest, RequiredResult
from combat.fight.events import CardsPlayed, Rolled
from rolnegro.characters.audiences import Reader
from rolnegro.encounters.filters import sentences
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.records import events_of
from rolnegro.scenes.models import Roll
from tests.play.dice_table import LOSES_A_DIE, face_a_foe_whose_cards_roll
from tests.play.fight_cards import hold
from tests.play.pages import form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import THUGS

STEPS, SEEDS = 45, range(3)
CHOICES = {"spend", "withdraw", "declare", "plan"}


class Watcher:
    """Plays, and remembers each face until a post for everyone tells of new dice."""

    def __init__(self, table, seed, sides):
        self.table, self.rng, self.sides = table, random.Random(seed), sides
        self.known, self.repeats = {}, 0
        self.last = CombatLogEntry.unfiltered.latest("pk")

    def send(self, who, route, /, *args, **data):
        """Gives whether it announced new dice."""
        dice = self.rng.choices(range(1, self.sides + 1), k=200)
        response = self.table.send(who, route, *args, dice=dice, **data)
        if response.status_code == 200:
            response = self.table.do(who, route, *args, **form_on(response))
        assert response.status_code in (302, 422)
        entries = list(CombatLogEntry.unfiltered.filter(pk__gt=self.last.pk).order_by("pk"))
        self.last = entries[-1] if entries else self.last
        if announced := any(map(self.announces, entries)):
            self.known.clear()
        else:
            for name, faces in self.faces(entries):
                self.repeats += name in self.known
                assert self.known.setdefault(name, faces) == faces, name
        return announced

    def announces(self, entry):
        player = Reader(self.table.members["Lourdes"])
        told = " ".join(sentences(entry, entry.encounter.kind, player))
        in_scene = entry.post is not None and entry.post.reach == "everyone"
        return in_scene and ("rolled anew" in told or "new dice" in told)

    def faces(self, entries):
        """Those that a group fight's log shows; or else those that were recorded, and those of a held round."""
        encounter = Encounter.objects.get()
        if encounter.kind != "group_fight":
            rolls = Roll.unfiltered.filter(action__in=[entry.action_id for entry in entries])
            yield from rolls.values_list("purpose", "faces")
            yield from encounter.kept_faces.items()
            return
        for entry in entries:
            for event in events_of(entry, encounter.kind, Reader(self.table.members[GM])):
                if isinstance(event, Rolled):
                    yield event.name, event.score.die
                elif isinstance(event, CardsPlayed):
                    yield from (((event.name, one.title), one.faces) for one in event.played if one.faces)

    def undo(self):
        sight, ordered = self.table.sight, self.rng.random() < 0.12
        if sight.undoable is None:
            return
        foretold = sight.rewind.reopens_choices or (ordered and sight.rewind.has_dice)
        were_shown = Roll.unfiltered.filter(action=sight.undoable.action_id).exclude(post=None).exists()
        data = {"entry": sight.undoable.key, "new_dice": "on" * ordered, "correct": ""}
        assert self.send(GM, "undo", self.table.fight, **data) == foretold
        if were_shown and not foretold:
            assert not self.choices()

    def choices(self):
        return [prompt for prompt in self.table.sight.prompts if prompt.kind in CHOICES]

    def play(self, a_move):
        for _ in range(STEPS):
            if self.table.sight.is_over or self.rng.random() < 0.2:
                for _ in range(self.rng.choice([1, 1, 2, 4])):
                    self.undo()
            else:
                who, route, args, data = a_move(self.table, self.rng)
                assert not self.send(who, route, *args, **data) or "reopen" in args
        assert self.repeats


def a_modifier(table, rng):
    return GM, "add_modifier", [table.fight], {"label": "Niebla", "value": rng.choice([-3, -1, 1, 3])}


def an_answer(table, rng, answers):
    prompts = [prompt for prompt in table.sight.prompts if prompt.kind in answers and not prompt.answered]
    return [(one.character.name, "prompt", [one.key], answers[one.kind]) for one in prompts]


def in_a_fight(table, rng):
    toll = {"point_1": "health", "point_2": "athletics", "choice": rng.choice(["", "refuse", "refuse"])}
    answers = {"spend": {"spend": rng.randint(0, 2)}, "roll": {}, "toll": toll}
    rare = [(GM, "close_phase", [table.fight], {"stage": table.sight.phase_key})]
    rare += an_answer(table, rng, {"withdraw": {}})[:1]
    return rng.choice([*an_answer(table, rng, answers) * 3, *[a_modifier(table, rng)] * 2, *rare])


def in_a_gunfight(table, rng):
    fight, view, thug = table.fight, table.view, table.keys[rng.choice(THUGS)]
    shot = {"what0": "shoot:a", "target0": thug, "stands": rng.choice(["", "on"])}
    resolving = {"round": view.round, "reviewed": "on" * bool(view.held)}
    return rng.choice(
        [
            *an_answer(table, rng, {"declare": shot}),
            *(
                (GM, "resolve_round", [fight], resolving | {"choice": one})
                for one in ("", "", "hold", "keep_going")
            ),
            (GM, "give_direction", [fight, "declare"], {"round": view.round, "who": [thug]}),
            (GM, "give_direction", [fight, "reopen"], {}),
            a_modifier(table, rng),
        ]
    )


def in_a_chase(table, rng):
    fight, stage, about = table.fight, table.sight.phase_key, {"about": table.keys[rng.choice(THUGS)]}
    return rng.choice(
        [
            *an_answer(table, rng, {"plan": {}}),
            *(
                (GM, "give_direction", [fight, "resolve"], {"stage": stage, "onward": one})
                for one in ("", "", "on")
            ),
            (GM, "give_direction", [fight, "plan"], {"query": about, "cycle": table.view.cycle}),
            (GM, "give_direction", [fight, "reopen"], {}),
            a_modifier(table, rng),
        ]
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_group_fight(table, seed):
    face_a_foe_whose_cards_roll(table)
    hold(table, "Greta", "Vértigo", when(OwnTest(result=RequiredResult.FAILURE), LOSES_A_DIE))
    table.start()
    Watcher(table, seed, sides=6).play(in_a_fight)


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_gunfight(gunfight, seed):
    Watcher(gunfight, seed, sides=10).play(in_a_gunfight)


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_chase(chase, seed):
    chase.adjust("Packard", gap=0)
    Watcher(chase, seed, sides=10).play(in_a_chase)
