from django.urls import reverse

from tests.play.table import GM
from tests.replays import replayed
from tests.systems.free.table import FreeTable


def test_it_is_offered_unticked_on_founding(db):
    form = replayed(FreeTable).client(GM).get(reverse("new_campaign")).context["form"]
    assert "free" in dict(form.fields["rule_systems"].choices)
    assert form["rule_systems"].value() == ["group_fights", "sombra"]


def test_a_sheet_gives_its_numbers_by_name(db):
    table = replayed(FreeTable)
    expected = {"Destreza": 40, "Vigor": 10, "Buscar": 25, "Iniciativa": 45, "Vida": 12, "Conmoción": 0}
    assert table.numbers("Lourdes") == expected
    assert "Buscar: 60" in table.read("Greta", "character", table.keys["Greta"])
