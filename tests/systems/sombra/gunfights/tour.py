"""A gunfight that uses every one of its forms, and meets every prompt, command and event."""

from rolnegro.encounters.models import DifficultyModifier, Encounter
from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.sombra.gunfights.table import CRITICAL, GRAZE, HIT, MISS, SNIPER, THUGS


def every_form(table):
    answer, in_scene, in_fight = senders(table)

    def direction(name, /, **data):
        return in_fight(GM, "give_direction", name, **data)

    first, second = (table.keys[name] for name in THUGS)
    sniper, wall = table.recruit(SNIPER), table.cover()

    opening = {"hidden": [second], "second_cover": wall, "second_surprised": "on", "body": PROSE}
    yield in_scene(GM, "new_gunfight", **table.usual_start, **opening)
    table.fight = Encounter.objects.latest("pk").key
    yield direction("place", query={"about": table.side("Ellos").key}, at="14", cover=wall)
    yield direction("reinforce", who=[sniper], side="", name="El tejado", at="40", hidden="on")
    yield in_fight(GM, "add_modifier", label="Mira", value="-2", target=sniper, reason=PROSE)
    yield direction("reveal", who=[second])
    yield direction("hide", who=[second])
    yield direction("declare", who=[first], round="1", what0="shoot:a", target0="any", stands="on")

    burst = {"what0": "sweep:a", "target0": [first, table.keys["Lourdes"]], "stop0": "1"}
    yield answer("Greta", "declare", **burst, may_be_blank=True)
    shot = {"what0": "shoot:a", "target0": first, "movement": "half_walk closer", "fallback": "hold"}
    yield answer("Greta", "declare", **shot, body=PROSE, may_be_blank=True)
    yield in_fight("Lourdes", "propose_modifier", label="Humo", value="+1", target=first, reason=PROSE)
    smoke = DifficultyModifier.unfiltered.latest("pk").key
    yield in_fight(GM, "rule_on_modifier", smoke, value="+2", target=first, reason=PROSE)
    yield answer(
        "Lourdes", "declare", what0="free:", text0="Apago la luz", trait0="agility", may_be_blank=True
    )
    yield answer(GM, "free_action", grades="1", may_be_blank=True)

    yield in_fight(GM, "resolve_round", round="1", choice="hold", dice=(*MISS, *MISS, *MISS))
    yield direction("reopen")
    yield in_fight(GM, "resolve_round", round="1", choice="hold", dice=(*MISS, *MISS, *MISS))
    yield in_fight(GM, "undo", entry=table.sight.undoable.key, new_dice="on")
    yield in_fight(GM, "resolve_round", round="1", choice="hold", dice=(*GRAZE, *MISS, *HIT))
    [wound] = [name for name in table.review() if name.startswith("hide-")]
    yield in_fight(GM, "resolve_round", round="1", reviewed="on", body=PROSE, **{wound: "3"})
    yield in_fight(GM, "undo", entry=table.sight.undoable.key, reason=PROSE)
    yield in_fight(GM, "close_phase", stage="1")

    yield answer("Greta", "declare", **shot, may_be_blank=True)
    yield answer("Lourdes", "declare", choice="flee", body=PROSE, may_be_blank=True)
    yield in_fight(GM, "resolve_round", round="2", choice="keep_going", dice=CRITICAL)
    yield direction("quit", who=[second], how="surrendered")
    yield in_fight(GM, "end_encounter", costs="refund")
    handed = {"giver": table.keys["Greta"], "things": ["weapon a"], "receiver": table.keys["Lourdes"]}
    yield in_scene("Greta", "move_gear", **handed)
