"""Two games that differ only in hidden combatants send a player and a spectator the same pages and cursors."""

from tests.access.onlookers import Onlookers
from tests.play.table import GM


def story(table, is_haunted):
    hidden = (
        {"hidden_who": [table.keys["El espía"]], "hidden_extras": "Sombra: 1d6 + 90"} if is_haunted else {}
    )
    table.start(**hidden, dice=(3,) if is_haunted else ())
    yield
    if is_haunted:
        table.about("Sombra", "conditions", condition="Al acecho", turns=1)
        table.about("El espía", "reorder", side="group", initiative="60")
        table.join(hidden_extras="Eco: 1d100", acts_now="on", dice=(99,))
        table.about("Eco", "leave")
        table.undo()
    yield
    table.take("Greta")
    table.about("Perro", "hide" if is_haunted else "leave")
    yield
    table.take("Lourdes")
    table.undo()
    table.take("Lourdes")
    yield
    assert ("Sombra: “Al acecho” ends." in table.read(GM)) is is_haunted


def test_hidden_combatants_leave_no_trace(table):
    table.add("El espía", dexterity=80)
    onlookers = Onlookers(table)
    assert onlookers.watch(story, True) == onlookers.watch(story, False)
