"""Whatever is played, undoing it step by step passes through every earlier situation, but for the dice seen."""

import random

import pytest

from combat.effects import applied
from combat.sheets import Sheet
from rolnegro.characters.models import Character
from rolnegro.encounters import history
from rolnegro.encounters.models import DifficultyModifier, Encounter
from rolnegro.scenes.models import Post, Prompt, Roll
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.play.pages import form_on
from tests.play.table import GM, Table

STEPS = 28


def situation():
    modifiers = DifficultyModifier.unfiltered.filter(undone=False)
    prompts = Prompt.unfiltered.filter(closed_by=None).exclude(kind="withdraw")
    return {
        "state": history.state(Encounter.objects.get())["data"] | {"undone": {}},
        "over": Encounter.objects.get().ended is not None,
        "sheets": [sheet_of(character) for character in Character.objects.order_by("pk")],
        "rulings": list(modifiers.order_by("pk").values_list("key", "stored_ruling")),
        "prompts": set(prompts.values_list("kind", "character", "about", "answered", "optional")),
        "posts": set(Post.unfiltered.filter(undone=False, entry__undoes=None).values_list("key")),
        "rolls": set(Roll.unfiltered.filter(voided_by=None).values_list("pk")),
    }


def an_answer(table, rng):
    prompts = [prompt for prompt in table.sight.prompts if prompt.kind not in ("rule", "withdraw")]
    prompts = [prompt for prompt in prompts if prompt.is_awaited or rng.random() < 0.3]
    if not prompts:
        return a_direction(table, rng)
    prompt, pools = rng.choice(prompts), ("athletics", "fighting", "health")
    rescues = [f"rescue {key}" for key, fighter in table.view.fighters.items() if fighter.fate == "dying"]
    data = {
        "vote": {"objective": rng.choice(["block", "escape"])},
        "break_tie": {"objective": "block"},
        "spend": {"spend": rng.randint(0, 5), "choice": rng.choice([""] * 6 + ["stay_out"])},
        "toll": {f"point_{n}": rng.choice(pools) for n in (1, 2, 3)} | {"choice": rng.choice(["", "refuse"])},
        "reward": {"reward": rng.choice(rescues or ["push ", "refill stability"])},
        "consent": {"choice": rng.choice(["", "", "decline"])},
    }.get(prompt.kind, {"body": "Y entonces…"})
    return prompt.character.name if prompt.character else GM, "prompt", [prompt.key], data


def a_direction(table, rng):
    fight, someone = table.fight, rng.choice(list(table.keys.values()))
    modifier = {"label": "Niebla", "value": rng.randint(-3, 3), "target": rng.choice(["", someone])}
    rulings = [
        (GM, "rule_on_modifier", [fight, row.key], rng.choice([modifier, {"reject": ""}]))
        for row in table.sight.modifiers[-2:]
    ]
    return rng.choice(
        [
            *rulings,
            ("Greta", "propose_modifier", [fight], modifier),
            (GM, "add_modifier", [fight], modifier),
            (GM, "give_direction", [fight, "column"], {"column": rng.choice(["escape", "other", "kill"])}),
            (
                GM,
                "give_direction",
                [fight, rng.choice(["excuse", "recall"])],
                {"who": someone, "reason": "Sí"},
            ),
            (GM, "close_phase", [fight], {"stage": table.sight.phase_key}),
        ]
    )


def undo(table):
    response = table.send(GM, "undo", table.fight, entry=table.sight.undoable.key)
    if response.status_code != 302:
        assert "This takes someone out of play" in response.text
        table.do(GM, "undo", table.fight, **form_on(response))


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(3))
def test_undo_walks_back_to_the_start(seed):
    rng, table = random.Random(seed), Table(("Greta", "Lourdes", "Fabian"))
    table.configure(toll_after_failure=bool(seed % 2))
    table.wound("Lourdes", 2)
    table.set_pools("Greta", stability=1)
    table.start(agreed="")
    past = [situation()]

    for _ in range(STEPS):
        if len(past) > 1 and rng.random() < 0.08:
            undo(table)
            past.pop()
        else:
            who, route, args, data = (an_answer if rng.random() < 0.75 else a_direction)(table, rng)
            response = table.send(who, route, *args, dice=rng.choices(range(1, 7), k=3), **data)
            if response.status_code == 200:
                response = table.do(who, route, *args, **form_on(response))
            assert response.status_code in (302, 422)
            if response.status_code == 302:
                past.append(situation())
                continue
        assert situation() == past[-1]
    assert Roll.unfiltered.exists()

    for earlier in reversed(past[:-1]):
        undo(table)
        assert situation() == earlier
    assert table.sight.undoable is None
    for character in Character.objects.all():
        sheet = Sheet()
        for line in character.unfiltered_ledger.order_by("pk"):
            sheet = applied(line.effect, sheet)
        assert sheet == sheet_of(character)
