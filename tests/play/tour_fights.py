"""One evening of posts, tests, rolls and a group fight, which meets every prompt, command, event and note."""

from functools import partial

from combat.card_rules.consequences import Lose, Shed
from combat.card_rules.rules import when
from combat.card_rules.triggers import AllyTest, Pays
from rolnegro.characters.models import Character
from rolnegro.encounters.models import DifficultyModifier, Encounter
from sombra.sheets import Sheet
from tests.factories import make_sombra
from tests.play import tour_clues, tour_requests, tour_tests, tour_votes
from tests.play.fight_cards import GLARE, hold_a_dazzling_card
from tests.play.pages import confirming, form_on
from tests.play.table import GM, Table
from tests.play.tour import PROSE, Sending, senders
from tests.systems.sombra.table import FAILURE, SCORES, SUCCESS

NAMES = ("Greta", "Lourdes", "Fabian")
new_table = partial(Table, NAMES)


def every_form(table):
    answer, in_scene, in_fight = senders(table)
    greta, lourdes, fabian = everyone = [table.keys[name] for name in NAMES]
    table.configure(toll_after_failure=False)
    table.wound("Lourdes", 2)

    yield Sending(GM, "new_scene", (), {"title": "El puente", "cast": everyone, "body": PROSE})
    yield in_scene(GM, "edit_scene", title="La brecha, de noche", cast=everyone, past="no")
    secret = {"reach": "named", "recipients": [lourdes]}
    yield in_scene("Greta", "new_post", speaker=greta, body=PROSE, notes=PROSE, **secret)
    yield in_scene(GM, "ask_for_post", who=[greta], body=PROSE)
    yield answer("Greta", "post", body=PROSE)
    test = {"ability": "athletics", "difficulty": "4", "body": PROSE}
    yield in_scene(GM, "request_roll", kind="test", who=[fabian], **test)
    yield answer("Fabian", "test", 3, spend="1", body=PROSE)
    yield in_scene("Fabian", "roll_test", 2, who=fabian, spend="1", **test)
    yield from tour_tests.every_form(table)

    for character in Character.objects.filter(key__in=(greta, lourdes)):
        make_sombra(table.members[GM], character, Sheet(SCORES))
    opposed = {"trait": "sneak", "reason": PROSE, "opponents": [lourdes], f"against_{lourdes}": "notice"}
    yield in_scene("Greta", "new_post", *SUCCESS, speaker=greta, reach="everyone", **opposed)
    yield answer("Lourdes", "oppose", *FAILURE, grades="1", body=PROSE)
    yield from tour_requests.every_form(table)
    yield from tour_votes.every_form(table)
    yield from tour_clues.every_form(table)
    yield in_scene("Greta", "tend", *SUCCESS, medic=greta, care=lourdes, grades="0", body=PROSE)

    challenge = {"foe": table.foe, "foe_objective": "block", "order": "highest_first", "fighters": everyone}
    yield in_scene(GM, "new_fight", body=PROSE, **challenge)
    table.fight = Encounter.objects.latest("pk").key
    yield answer("Greta", "vote", objective="abstain")
    yield answer("Greta", "vote", objective="topple")
    yield answer("Lourdes", "vote", objective="escape")
    yield in_fight(GM, "give_direction", "excuse", who=fabian, reason=PROSE)
    yield answer(GM, "break_tie", objective="escape")
    yield in_fight(GM, "give_direction", "recall", who=fabian)
    yield in_fight(GM, "give_direction", "column", column="other")
    yield in_fight(GM, "give_direction", "order", order="free")
    yield in_fight("Greta", "propose_modifier", label="Niebla", value="-1", reason=PROSE)
    fog = DifficultyModifier.unfiltered.latest("pk").key
    table.do(GM, "rule_on_modifier", table.fight, fog, reject="")
    yield in_fight(GM, "reopen_modifier", fog)
    yield answer("Greta", "spend", spend="5")
    yield answer("Lourdes", "spend", spend="1")
    yield answer("Fabian", "spend", spend="0")
    yield in_fight(GM, "rule_on_modifier", fog, value="0", target=greta, reason=PROSE)
    yield answer("Greta", "order", place_1=fabian, place_2=greta, place_3=lourdes)
    yield answer("Fabian", "withdraw")
    yield answer("Greta", "roll", 6, body=PROSE)
    yield answer("Greta", "toll", point_1="athletics", point_2="health", body=PROSE)
    yield answer("Lourdes", "roll", 4)
    yield answer("Lourdes", "toll", choice="refuse")
    yield answer("Greta", "reward", reward=f"rescue {lourdes}")
    yield answer(GM, "consent")
    yield answer("Greta", "narrate", body=PROSE)
    preview = table.send(GM, "add_modifier", table.fight, label="Eran dos", value="+7")
    confirmed = form_on(preview)["confirmed"]
    yield in_fight(GM, "add_modifier", label="Eran dos", value="+7", confirmed=confirmed)
    yield in_fight(GM, "undo", entry=table.sight.undoable.key, reason=PROSE)
    yield in_fight(GM, "ask_killing_test", who=[greta])
    yield Sending(GM, "prompt", (table.prompt("Greta", "test"),), {"choice": "waive"})
    yield in_fight(GM, "close_phase", stage="over")

    hold_a_dazzling_card(table, "Fabian")
    yield in_scene(GM, "new_fight", agreed="escape", situations=[GLARE], **challenge)
    table.fight = Encounter.objects.latest("pk").key
    yield in_fight(GM, "give_direction", "situations")
    yield in_fight(GM, "close_phase", stage=table.sight.phase_key)
    yield answer("Fabian", "roll", 5)
    yield answer("Greta", "roll", 1)
    preview = table.send(GM, "add_modifier", table.fight, label="Cojeaba", value="-2")
    table.do(GM, "add_modifier", table.fight, **form_on(preview))
    yield in_fight(GM, "end_encounter", costs="refund")

    card = table.deal(
        "Fabian", "Susto", when(AllyTest("health", 4), Lose("health")), when(Pays("health"), Shed())
    )
    yield Sending("Fabian", "play_card", card, {"scene": table.scene, "ally": greta, "body": PROSE})
    yield answer("Greta", "aid", 6, spend="0", body=PROSE)
    yield Sending("Fabian", "play_card", (*card[:2], 1), {"scene": table.scene, "body": PROSE})

    table.do(GM, "move_on", "interval", **confirming(table.get(GM, "move_on", "interval")))
