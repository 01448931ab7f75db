"""A character's sheets are rows by system, which come in the same query as the character."""

import pytest
from django.http import Http404

from combat.effects import FateChange, PushChange
from combat.sheets import Fate, Sheet
from rolnegro.campaigns.write_path import action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Character, LedgerLine, StoredSheet
from rolnegro.characters.sheets import drafted_numbers, save_drafted_numbers, selecting_sheets, with_sheets
from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import SOMBRA
from sombra.effects import MarkChange
from sombra.sheets import Mark
from tests.factories import by, make_character


@action("test.change")
def change(act, character, *effects):
    ledger.record(act, character, effects, Cause.GM)


@pytest.fixture
def greta(table):
    return Character.objects.get(pk=make_character(table.gm, None, "Greta").pk)


def again(character):
    return Character.objects.get(pk=character.pk)


def test_a_missing_row_is_a_blank_sheet(greta, django_assert_num_queries):
    StoredSheet.unfiltered.all().delete()
    with django_assert_num_queries(1):
        assert sheet_of(again(greta)) == Sheet()
    assert unfiltered_sheet(again(greta)).is_blank
    assert drafted_numbers(again(greta), GUMSHOE) == {}


def test_a_list_of_characters_takes_one_query_with_its_sheets(table, greta, django_assert_num_queries):
    change(by(table.gm), again(make_character(table.gm, None, "Lourdes")), PushChange(3))
    with django_assert_num_queries(1):
        first, second = map(sheet_of, table.campaign.characters.order_by("pk"))
    assert second.pushes == first.pushes + 3


def test_a_joined_character_asks_for_their_sheets_once_unless_they_were_selected(
    greta, django_assert_num_queries
):
    lines, sheet = LedgerLine.unfiltered.select_related("character").order_by("pk"), sheet_of(greta)
    with django_assert_num_queries(2):
        joined = lines.first().character
        assert sheet_of(joined) == sheet_of(joined) == sheet
    with django_assert_num_queries(1):
        assert [sheet_of(line.character) for line in with_sheets(selecting_sheets(lines))][-1] == sheet


def test_a_change_reaches_the_instance_that_made_it_and_any_that_is_refreshed(table, greta):
    other, pushes = again(greta), sheet_of(greta).pushes
    change(by(table.gm), greta, PushChange(1))
    assert (sheet_of(greta).pushes, sheet_of(other).pushes) == (pushes + 1, pushes)
    other.refresh_from_db()
    assert sheet_of(other).pushes == pushes + 1


def test_a_character_is_dead_while_any_sheet_says_so(table, greta):
    steps = [
        (FateChange(Fate.IN_PLAY, Fate.DEAD), True),
        (MarkChange(Mark.DEAD, added=True), True),
        (FateChange(Fate.DEAD, Fate.OUT), True),
        (MarkChange(Mark.DEAD, added=False), False),
    ]
    for effect, is_dead in steps:
        change(by(table.gm), greta, effect)
        assert greta.is_dead is again(greta).is_dead is is_dead


def test_a_draft_and_a_sheet_share_a_row_and_leave_each_other_alone(table, greta):
    sheet = sheet_of(greta)
    save_drafted_numbers(greta, {GUMSHOE: {"health": 3}, SOMBRA: {"will": 5}})
    assert sheet_of(again(greta)) == sheet
    change(by(table.gm), greta, PushChange(1))
    save_drafted_numbers(greta, {SOMBRA: {}})
    for one in (greta, again(greta)):
        assert [drafted_numbers(one, system) for system in (GUMSHOE, SOMBRA)] == [{"health": 3}, {}]


def test_a_sheet_is_shown_only_to_a_gm_and_to_its_player(table):
    lourdes = make_character(table.gm, table.player, "Lourdes")
    for member in (table.gm, table.player):
        assert GUMSHOE_SHEET.shown_to(Reader(member), lourdes) == sheet_of(lourdes)
    for member in (table.other, table.spectator):
        with pytest.raises(Http404):
            GUMSHOE_SHEET.shown_to(Reader(member), lourdes)
