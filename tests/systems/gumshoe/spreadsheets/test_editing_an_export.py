"""An export that was sorted, or lost columns or rows, erases only what was deleted by hand."""

import random
import re

import pytest
from django.utils.translation import override

from combat.card_rules.consequences import EVERYTHING, Modify
from combat.card_rules.rules import while_held
from rolnegro.common.spreadsheets import csv_files
from rolnegro.common.spreadsheets.layouts import ORDER
from rolnegro.systems.gumshoe.spreadsheets.columns import CARDS, FOES
from rolnegro.systems.gumshoe.spreadsheets.import_plans import plan_for
from rolnegro.systems.gumshoe.spreadsheets.writing import tables_for
from tests.decks.table import url
from tests.systems.gumshoe.spreadsheets.files import WORDS, grids
from tests.systems.gumshoe.spreadsheets.test_importing import confirmation, everything, send, upload

CUT = (
    "title,kind,severity,text,modifier,when,times,effect,effect number,on failure,when ability\n"
    "Cut,injury,minor,It stings.,-1,interval,2,shed\n"
    "Cut,,,,,an ally may try a test,,shed,,,first aid\n"
)


def sheet(layout, rows, without=()):
    kept = [place for place, code in enumerate(layout.columns) if code not in without]
    return csv_files.write([[row[place] for place in kept] for row in rows], ",")


def plan(gm, data):
    with override("en"):
        return plan_for(gm, grids(data), WORDS)


def cut(gm):
    return gm.campaign.cards.get(title="Cut")


def test_deleting_the_rule_columns_keeps_every_rule(gm):
    before, table = everything(gm), tables_for(gm)[CARDS]
    table[1][3] = "Otro texto."
    send(gm, sheet(CARDS, table, without={*CARDS.repeated[0], *CARDS.repeated[1]}))
    assert gm.campaign.cards.get(title=table[1][0]).text == "Otro texto."
    assert [card.rules for card in everything(gm)[0]] == [card.rules for card in before[0]]
    assert sum(bool(card.rules) for card in before[0]) > 70


@pytest.mark.parametrize("seed", range(4))
def test_an_export_in_any_order_and_without_any_columns_changes_nothing(gm, seed):
    chance = random.Random(seed)
    for layout, (header, *rows) in tables_for(gm).items():
        others = [code for code in list(layout.columns)[1:] if code != ORDER]
        for without in [*([code] for code in others[seed::4]), chance.sample(others, len(others) // 2)]:
            chance.shuffle(rows)
            found = plan(gm, sheet(layout, [header, *rows], without))
            assert (found.problems, found.changes) == ([], 0), without


@pytest.mark.parametrize("layout", [CARDS, FOES], ids=["cards", "foes"])
def test_a_deleted_row_touches_no_other_entry(gm, layout):
    header, *rows = tables_for(gm)[layout]
    names = [row[0] for row in rows]
    first = next(place for place, name in enumerate(names) if names.count(name) > 1)
    without_its_last = [row for row in rows if row is not [one for one in rows if one[0] == names[first]][-1]]
    found = plan(gm, sheet(layout, [header, *without_its_last]))
    assert (found.problems, found.changes) == ([], 1)
    found = plan(gm, sheet(layout, [header, *rows[:first], *rows[first + 1 :]]))
    assert {problem.row for problem in found.problems} == {first + 2}


def test_a_sheet_of_titles_and_texts_rewrites_only_texts_and_adds_no_card(gm):
    send(gm, CUT)
    rules = cut(gm).rules
    send(gm, "title,text\nCut,It burns.")
    assert (cut(gm).text, cut(gm).severity, cut(gm).rules) == ("It burns.", "minor", rules)
    assert [one.column for one in plan(gm, "title,text\nScar,Old.").problems] == ["Kind", "Severity"]


def test_each_set_of_rule_columns_changes_only_its_own_rules(gm):
    send(gm, CUT)
    _held, interval, treated = cut(gm).rules
    send(gm, "title,modifier\nCut,-2")
    assert cut(gm).rules == (while_held(Modify(-2, EVERYTHING)), interval, treated)
    send(gm, "title,when,effect\nCut,chapter,shed\nCut,an ally may try a test,shed")
    assert [rule.times for rule in cut(gm).rules] == [1, 2, 1]
    assert cut(gm).rules[2] == treated
    send(gm, "title,when,effect\nCut,,")
    assert cut(gm).rules == (while_held(Modify(-2, EVERYTHING)),)


def test_rows_that_no_longer_pair_off_ask_for_the_missing_column(gm):
    send(gm, CUT)
    [problem] = plan(gm, "title,when,effect\nCut,chapter,shed").problems
    assert (problem.column, problem.fix[:16]) == ("Times", "Add this column.")


def test_a_modifier_given_under_when_is_not_doubled(gm):
    for value in (-1, -1, -2):
        send(
            gm,
            f"title,kind,severity,when,effect,effect number\nCut,injury,minor,from when it is dealt,modify,{value}",
        )
        assert cut(gm).rules == (while_held(Modify(value, EVERYTHING)),)


def test_a_preview_gives_each_change_and_the_losses_first(gm, client):
    send(gm, CUT, "title,kind,severity,text\nBruise,injury,minor,Blue.")
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    page = upload(client, gm, b"title,text,modifier\nBruise,Green.,\nCut,It burns.,").text
    changes = re.search(r'sheet-changes">(.*?)</ul>', page, re.DOTALL)[1]
    assert " ".join(re.sub("<[^>]*>", " ", changes).split()) == (
        "Cut · Cards Loses Rule: −1 to all your tests. Text: It stings. → It burns. Bruise · Cards Text: Blue. → Green."
    )


def test_an_import_never_erases_what_its_preview_did_not_show(gm, client):
    send(gm, CUT)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    preview = upload(client, gm, b"title,text,modifier\nCut,It stings.,-2")
    send(gm, "title,text\nCut,Written meanwhile.")
    again = client.post(url(gm, "import_sheets"), confirmation(preview))
    assert (again.status_code, cut(gm).text) == (422, "Written meanwhile.")
    assert "<del>Written meanwhile.</del>" in again.text
    assert client.post(url(gm, "import_sheets"), confirmation(again)).status_code == 302
    assert cut(gm).text == "It stings."
