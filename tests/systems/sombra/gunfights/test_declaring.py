"""A player declares for a round."""

import re
from dataclasses import replace

from sombra.gear import Grip, Repair
from sombra.gunfight.declarations import Verb
from tests.access.visits import rolled_back
from tests.play.pages import errors_on, form_on, options_on
from tests.play.table import GM, text
from tests.systems.sombra.gunfights.table import CRITICAL, GRAZE, HIT, MISS, PISTOL, SMG, THUGS


def preview(table, name, **data):
    return table.rebuffed(name, "prompt", table.prompt(name, "declare"), status=200, preview="1", **data)


def test_the_form_offers_what_is_legal_and_is_ready_to_send(gunfight):
    page = gunfight.get("Lourdes", "prompt", gunfight.prompt("Lourdes", "declare"))
    assert {"shoot:a", "aim:a", "dodge:", "free:"} <= set(options_on(page, "what0"))
    assert not {"sweep:a", "reload:a", "clear:a", "take_cover:", "aid:"} & set(options_on(page, "what0"))
    assert "sweep:a" in options_on(preview(gunfight, "Greta"), "what0")

    gunfight.answer("Lourdes", "declare", **form_on(page))
    assert "Lourdes has declared. Change it Shoot (Pistola): Matón 2" in gunfight.read("Lourdes")
    assert "Shoot (Pistola): Matón 2" in gunfight.read("Greta")


def test_a_preview_names_each_modifier_and_keeps_all_that_was_chosen(gunfight):
    first, second = (gunfight.keys[name] for name in THUGS)
    chosen = {"what0": "shoot:a", "target0": first, "called0": "head", "what1": "shoot:a", "target1": second}
    chosen |= {"fallback": "hold", "stands": ["on"], "body": "Apunto alto."}
    plain = preview(gunfight, "Greta", **chosen)
    with_htmx = preview(gunfight, "Greta", **chosen, headers={"HX-Request": "true"})

    for page in (plain, with_htmx):
        assert chosen.items() <= form_on(page).items()
        assert f'id="draft-{gunfight.prompt("Greta", "declare")}"' in page.text
        assert "called" in text(page).lower()
        assert "+10" in text(page)
        assert 'name="movement"' not in page.text
    assert gunfight.seen("Greta").intends is None


def test_looking_at_first_aid_never_leaves_the_patient_as_the_target_of_a_shot(gunfight):
    gunfight.declare_for("Matón 1", what0="shoot:a", target0=gunfight.keys["Lourdes"])
    gunfight.declare_for("Matón 2")
    gunfight.resolve(GRAZE)
    helping = form_on(preview(gunfight, "Greta", what0="aid:"))
    assert helping["target0"] == gunfight.keys["Lourdes"]

    shooting = helping | {"what0": "shoot:a"}
    assert form_on(preview(gunfight, "Greta", **shooting))["target0"] in map(gunfight.keys.get, THUGS)
    gunfight.rebuffed("Greta", "prompt", gunfight.prompt("Greta", "declare"), **shooting)
    assert gunfight.seen("Greta").intends is None


def test_a_preview_of_nonsense_or_of_the_impossible_is_still_a_page(gunfight):
    thug = gunfight.keys["Matón 1"]
    assert "already full" in text(preview(gunfight, "Greta", what0="reload:a"))
    for nonsense in [
        {"what0": "dance", "movement": "up"},
        {"what0": "shoot:z", "target0": "nobody", "called0": "tail"},
        {"what0": "shoot:z", "target0": "nobody"},
        {"what0": "sweep:a", "target0": [thug, thug, "nobody"], "stop0": "-1"},
        {"what0": "free:", "text0": "Salto", "trait0": "flying"},
        {"what3": "aid:", "together3": "on", "movement": "run closer"},
        {f"what{number}": "dodge:" for number in range(12)},
    ]:
        assert options_on(preview(gunfight, "Greta", **nonsense), "what0")


def test_every_kind_of_action_can_be_declared_and_is_told(armed):
    first, second = (armed.keys[name] for name in THUGS)
    jammed = replace(PISTOL, key="b", grip=Grip.OFF, repair=Repair.JAMMED)
    armed.change(
        "Greta",
        weapons=(replace(SMG, loaded=20, spare=30), jammed, replace(PISTOL, key="c", grip=Grip.STOWED)),
    )
    armed.start(second_at=1, first_cover=armed.cover())
    armed.declare_for("Matón 1", what0="shoot:a", target0=armed.keys["Lourdes"])
    armed.declare_for("Matón 2")
    armed.resolve(GRAZE)
    armed.declare_for(*THUGS)
    both = {"target0": [first, second]}
    cases = {
        "shoot:a": ({"target0": first}, [MISS], "Greta (Subfusil) fires at Matón 1 and misses"),
        "spread:a": (both, [(10, 10, 9)] * 2, "sprays the area"),
        "sweep:a": (both | {"stop0": 1}, [(10, 10, 9), GRAZE], "cuts the burst short"),
        "aim:a": ({"target0": second}, [], "takes aim at Matón 2"),
        "strike:": ({"target0": first}, [MISS, MISS], "Greta swings at Matón 1"),
        "parry:": ({}, [], "Parry (bare hands)"),
        "dodge:": ({}, [], "Dodge a blow"),
        "take_cover:": ({}, [], "Greta takes cover"),
        "reload:a": ({}, [], "Greta reloads"),
        "clear:b": ({}, [], "Greta clears the jam"),
        "draw:c": ({}, [], "Greta draws a weapon"),
        "draw_off:c": ({}, [], "Greta draws a weapon"),
        "aid:": ({"target0": armed.keys["Lourdes"]}, [GRAZE], "Greta treats a wound of Lourdes"),
        "free:": ({"text0": "Grito"}, [], "Greta: “Grito”"),
    }
    assert {what.partition(":")[0] for what in cases} == set(Verb)
    offered = options_on(preview(armed, "Greta"), "what0")
    for what, (fields, rolls, told) in cases.items():
        assert what in offered
        with rolled_back():
            armed.answer("Greta", "declare", what0=what, **fields)
            armed.resolve(*rolls)
            assert told in armed.log("Greta"), what


def test_two_guns_fire_together(armed):
    armed.change("Lourdes", weapons=(PISTOL, replace(PISTOL, key="b", grip=Grip.OFF)))
    armed.start()
    armed.declare_for(*THUGS)
    armed.shoot("Lourdes", "Matón 1", what1="shoot:b", target1=armed.keys["Matón 2"], together1="on")
    assert form_on(armed.get("Lourdes", "prompt", armed.prompt("Lourdes", "declare")))["together1"] == ["on"]
    armed.resolve(MISS, MISS)
    assert [gun.loaded for gun in armed.sombra("Lourdes").weapons] == [7, 7]


def test_an_illegal_declaration_is_refused_with_its_reason_and_keeps_what_was_typed(gunfight):
    thug, prompt = gunfight.keys["Matón 2"], gunfight.prompt("Lourdes", "declare")
    shot = {"what0": "shoot:a", "target0": thug}
    for reason, illegal in {
        "rate of fire of 2 or more": {"what0": "sweep:a"},
        "more than one allow none": shot | {"what1": "shoot:a", "target1": thug, "movement": "run away"},
        "two things at the same time": shot | {"what1": "shoot:a", "target1": thug, "together1": ["on"]},
        "each take the whole round": {"what0": "aim:a", "target0": thug, "what1": "dodge:"},
        "already full": {"what0": "reload:a"},
        "nothing to get behind": {"what0": "take_cover:"},
        "Matón 2 is 10 m away": {"what0": "strike:", "target0": thug},
        "Say what the free action is": {"what0": "free:", "trait0": "agility"},
        "holds 300 characters": {"what0": "free:", "text0": "x" * 301},
    }.items():
        typed = illegal | {"body": "Aprieto los dientes.", "fallback": "hold", "stands": ["on"]}
        response = gunfight.rebuffed("Lourdes", "prompt", prompt, **{"target0": thug} | typed)
        assert reason in errors_on(response)
        assert typed.items() <= form_on(response).items(), reason


def test_a_preview_never_turns_an_attack_on_a_friend(gunfight):
    thug = gunfight.keys["Matón 2"]
    page = preview(gunfight, "Greta", what0="strike:", target0=thug)
    assert form_on(page)["target0"] == thug
    assert "Matón 2 is 10 m away" in text(page)


def test_the_form_starts_from_last_rounds_attack_while_it_is_worth_a_try(standoff):
    def form():
        return form_on(standoff.get("Greta", "prompt", standoff.prompt("Greta", "declare")))

    first, second = (standoff.keys[name] for name in THUGS)
    standoff.answer("Greta", "declare", what0="sweep:a", target0=[second])
    standoff.resolve((10, 10, 9))
    assert (form()["what0"], form()["target0"]) == ("sweep:a", [second])
    standoff.answer("Greta", "declare", **form())
    standoff.resolve(CRITICAL)
    assert standoff.loaded("Greta") == 24
    assert (form()["what0"], form()["target0"]) == ("shoot:a", first)


def test_what_does_not_suit_the_moment_is_folded_until_it_is_chosen(gunfight):
    def unfolded(page):
        return page.text.partition('class="draft__folds"')[0].partition('class="draft"')[2]

    friend, usual = gunfight.keys["Lourdes"], preview(gunfight, "Greta", what0="shoot:a")
    for rare in ('value="dodge:"', f'value="{friend}"', 'value="head"'):
        assert rare in usual.text
        assert rare not in unfolded(usual)
    chosen = unfolded(preview(gunfight, "Greta", what0="shoot:a", target0=friend, called0="head"))
    assert f'value="{friend}"' in chosen
    assert 'value="head"' in chosen


def test_a_targets_tap_has_the_chance_that_will_be_rolled(gunfight):
    first, second = (gunfight.keys[name] for name in THUGS)

    def on_taps(**chosen):
        page = preview(gunfight, "Greta", **chosen).text
        rolled = re.findall(r'draft__percent">([^<]+)', page)
        assert re.findall(r'name="target\d"[^>]* checked>.*?tap__odds">([^<]+)', page) == rolled
        return rolled

    [alone] = on_taps(what0="shoot:a", target0=first)
    assert on_taps(what0="shoot:a", target0=first, what1="shoot:a")[0] != alone
    assert on_taps(what0="sweep:a", target0=[second, first]) == ["65%", "28%"]


def test_a_declaration_stands_until_its_character_is_hit(standoff):
    standoff.shoot("Greta", "Matón 1", stands="on")
    standoff.resolve(MISS)
    assert [prompt.character.name for prompt in standoff.sight.awaited] == ["Lourdes"]
    standoff.declare_for("Matón 1", what0="shoot:a", target0=standoff.keys["Greta"])
    standoff.resolve(MISS, HIT)
    assert [prompt.character.name for prompt in standoff.sight.awaited] == ["Greta", "Lourdes"]
    assert "standing declaration of Greta no longer holds" in standoff.read("Greta")


def test_the_fallback_decides_what_happens_when_the_target_is_already_down(standoff):
    standoff.shoot("Greta", "Matón 1")
    for fallback, rolls, told in [
        ("hold", [], "Lourdes has lost the target"),
        ("", [MISS], "turns on Matón 2"),
    ]:
        with rolled_back():
            standoff.shoot("Lourdes", "Matón 1", fallback=fallback)
            standoff.resolve(CRITICAL, *rolls)
            assert told in standoff.read("Lourdes")


def test_fleeing_and_surrendering_end_it_when_nobody_is_left(gunfight):
    gunfight.answer("Greta", "declare", choice="flee", body="Salto la valla.")
    assert gunfight.asked("declare") == {"Lourdes"}
    gunfight.answer("Lourdes", "declare", choice="surrender")
    page = gunfight.read("Greta")
    for told in ("Salto la valla.", "Greta flees.", "Lourdes surrenders.", "Left standing: Ellos."):
        assert told in page
    assert gunfight.sight.prompts == []


def test_a_form_from_an_earlier_round_declares_nothing_and_keeps_its_text(standoff):
    stale = standoff.prompt("Greta", "declare")
    standoff.resolve()
    response = standoff.rebuffed("Greta", "prompt", stale, status=409, what0="dodge:", body="Me agacho.")
    assert form_on(response)["body"] == "Me agacho."


def test_the_gm_can_declare_for_a_player_but_another_player_cannot(gunfight):
    gunfight.rebuffed("Lourdes", "prompt", gunfight.prompt("Greta", "declare"), status=404, what0="dodge:")
    gunfight.shoot("Greta", "Matón 1", by=GM)
    assert gunfight.seen("Greta").intends
