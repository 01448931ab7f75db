import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template
from rolnegro.systems.free.system import template_of
from tests.factories import UserFactory, thin_starter_deck
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.free.table import FreeTable
from tests.transfer.archive.files import exported, imported


@pytest.fixture
def table(db):
    return replayed(FreeTable)


@pytest.mark.parametrize(("system", "has_sheet"), [("free", True), ("sombra", False)])
def test_founding_takes_the_chosen_sheet_only_if_the_system_is_ticked(table, system, has_sheet):
    form = {"form_key": new_key(), "title": "Otra", "rule_systems": [system], "free_preset": "moves"}
    with thin_starter_deck():
        table.client(GM).post(reverse("new_campaign"), form)
    assert ("Take a risk" in template_of(Campaign.objects.get(title="Otra")).names) is has_sheet


def test_the_gm_builds_and_every_sheet_follows(table):
    assert "Build the sheet" in table.read(GM, "campaign_settings")
    table.do(GM, "new_sheet_section", name="Magia", before="traits")
    place = f"{table.template.sections[0].key}:"
    table.do(
        GM, "new_sheet_field", name="Maná", kind="counter", maximum="vigor * 2", formula="?", place=place
    )
    table.do(GM, "sheet_field", "vigour", name="Aguante", kind="number", place="traits:dexterity")
    table.do(GM, "copy_sheet_field", "search", names="Nadar\r\n\r\n Trepar ")
    assert "Maná Counter · up to Aguante * 2" in table.read(GM, "sheet_builder")
    page = table.read("Greta", "character", table.keys["Greta"])
    assert (
        "Magia Maná 20/20 Change Maná Rasgos Aguante 10 Destreza 70 Buscar 60 Iniciativa 75 Nadar 25 Trepar 25"
        in page
    )


def test_a_removed_field_comes_back_with_its_values(table):
    for _tap in range(2):
        table.do(GM, "remove_sheet_field", "search", form_key="twice")
    assert "Buscar" not in table.numbers("Greta")
    assert "Removed fields Buscar" in table.read(GM, "sheet_builder")
    table.do(GM, "sheet_field", "search", name="Buscar", kind="number", place="state:")
    assert table.numbers("Greta")["Buscar"] == 60


def test_a_refusal_gives_its_reason_and_keeps_what_was_typed(table):
    form = {"name": "Destreza", "kind": "derived", "place": "traits:vigour"}
    cycle = table.rebuffed(GM, "sheet_field", "dexterity", formula="Iniciativa - 5", **form)
    assert "would depend on itself: Destreza → Iniciativa → Destreza" in text(cycle)
    assert 'value="Iniciativa - 5"' in cycle.text
    unknown = table.rebuffed(GM, "sheet_field", "dexterity", formula="Maña", **form)
    assert "“Destreza” uses “Maña”, but no number" in text(unknown)
    assert "“Vigor” is still used by Vida" in text(table.rebuffed(GM, "remove_sheet_field", "vigour"))


def test_a_file_brings_back_the_sheet_that_another_replaced(table):
    before, saved = table.numbers("Greta"), table.get(GM, "download_sheet").content
    table.do(GM, "use_shipped_sheet", shipped="d20")
    assert table.numbers("Greta")["Hit points"] == 8
    broken = SimpleUploadedFile("a.json", saved.replace(b"Destreza + 5", b"Tino + 5"))
    assert "“Iniciativa” uses “Tino”" in text(table.rebuffed(GM, "upload_sheet", file=broken))
    table.do(GM, "upload_sheet", file=SimpleUploadedFile("a.json", saved))
    assert table.numbers("Greta") == before


def test_an_archive_with_a_cycle_is_refused(table):
    table.use(Template((Section("all", "Todo", (Field("one", "Uno", Kind.DERIVED, "Uno"),)),)))
    with pytest.raises(Refused, match="stored_settings"):
        imported(exported(table.campaign), UserFactory())
