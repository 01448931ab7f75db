import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils.translation import override

from combat.cards import Severity
from rolnegro.campaigns.models import Role
from rolnegro.common.refusals import Refused
from rolnegro.decks import queries
from rolnegro.decks.models import CardCode, CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.spreadsheets import entries
from rolnegro.systems.gumshoe.spreadsheets.actions import import_sheets
from rolnegro.systems.gumshoe.spreadsheets.import_plans import plan_for
from tests.decks.table import url
from tests.factories import MemberFactory, by
from tests.systems.gumshoe.spreadsheets.files import TEXT, WORDS, grids

CARDS = "title,kind,severity,when,effect,effect card\n"
FOES = "name,escape,other,kill,toll,minor injury,minor shock,major injury\n"
DECK = CARDS + "Cut,injury,minor,chapter,trade,gash\nGash,injury,major\nFright,shock,minor\n"
DOG = FOES + "Dog,2,3,4,0,CUT,Fright,Gash\n"


def send(gm, *files):
    import_sheets(by(gm), [grid for file in files for grid in grids(file)])


def upload(client, gm, data):
    return client.post(url(gm, "spreadsheets"), {"file": SimpleUploadedFile("sheet", data)})


def confirmation(page):
    return dict(re.findall(r'name="(form_key|cells|previewed)" value="([^"]*)"', page.text))


def everything(gm):
    return (
        [entries.card_entry(one) for one in queries.cards(gm)],
        [entries.foe_entry(one) for one in queries.foes(gm)],
        [entries.hazard_entry(one) for one in queries.hazards(gm)],
    )


@pytest.fixture
def keeper(db):
    """The GM of a campaign with three cards and a dog."""
    member = MemberFactory(role=Role.GM)
    send(member, DOG, DECK)
    return member


def test_the_starter_content_moves_whole_to_another_campaign(gm, client):
    book = client.get(url(gm, "export_workbook")).content
    sheets = [
        client.get(f"{url(gm, 'spreadsheets')}csv/{code}/").content for code in ("cards", "foes", "hazards")
    ]
    plan = plan_for(gm, [grid for sheet in sheets for grid in grids(sheet)], WORDS)
    assert (plan.problems, plan.changes, plan.unchanged) == ([], 0, sum(map(len, everything(gm))))
    other = MemberFactory(role=Role.GM, user=gm.user)
    preview = upload(client, other, book)
    assert everything(other) == ([], [], [])
    assert client.post(url(other, "import_sheets"), confirmation(preview)).status_code == 302
    assert everything(other) == everything(gm)
    cards, foes, hazards = map(len, everything(other))
    assert cards >= 60
    assert min(foes, hazards) >= 15


def test_a_preview_shows_what_is_replaced_and_a_double_click_imports_once(keeper, client):
    client.force_login(keeper.user)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    preview = upload(client, keeper, (TEXT + "GASH,Herida,Grave,<b>Deep</b>").encode())
    assert "To add: 3. To replace: 1." in preview.text
    assert "&lt;b&gt;Deep" in preview.text
    actions = keeper.campaign.actions.count()
    for _ in range(2):
        assert client.post(url(keeper, "import_sheets"), confirmation(preview)).status_code == 302
    assert (keeper.campaign.actions.count(), keeper.campaign.cards.count()) == (actions + 1, 6)
    assert keeper.campaign.foes.get().as_rule().stakes.major[0].text == "<b>Deep</b>"
    assert keeper.campaign.cards.get(title="Cut").as_rule().leads_to == ("GASH",)
    refused = upload(client, keeper, TEXT.replace("Lucha", "Baile").encode())
    assert (refused.status_code, "Row 4, column “Afecta a”" in refused.text) == (422, True)
    assert "is empty" in upload(client, keeper, b"").text
    assert client.post(url(keeper, "import_sheets"), {"cells": "stale"}).status_code == 422


def test_a_preview_names_the_encoding_and_reads_the_file_again_in_another(keeper, client):
    client.force_login(keeper.user)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    preview = upload(client, keeper, "title,kind,severity\nCaída,injury,minor".encode())
    assert '<option value="utf_8" selected>UTF-8' in preview.text

    def reread(encoding):
        carried = re.search(r'name="carried" value="([^"]*)"', preview.text)[1]
        return client.post(url(keeper, "spreadsheets"), {"carried": carried, "encoding": encoding})

    refused = reread("utf_32")
    assert (refused.status_code, "not in UTF-32" in refused.text) == (422, True)
    assert 'name="carried"' in refused.text
    client.post(url(keeper, "import_sheets"), confirmation(reread("mac_roman")))
    assert keeper.campaign.cards.filter(title="Ca√≠da").exists()


def test_an_import_is_judged_on_how_it_would_leave_the_campaign(keeper):
    keeper.campaign.cards.filter(title="Gash").update(code=CardCode.KILLING_MAJOR)
    before, fine = everything(keeper), CARDS + "Bruise,injury,minor\n"
    refusals = {
        "Cut,injury,major": "Row 3, column “severity”.*deals it: Dog",
        "Cut,both,minor": "column “kind”.*deals it: Dog",
        "Gash,shock,major": "after a killing",
        "Gash,injury,major,chapter,gain,Cut": "Row 3, column “effect card”.*for ever",
        "Burn,injury,major,chapter,gain,Scar": "“Scar”. No card has this title",
    }
    with override("en"):
        for row, message in refusals.items():
            with pytest.raises(Refused, match=message):
                send(keeper, fine + row)
        for slots, message in {
            "Gash,,Gash": "another kind",
            ",,Gash": "title of an Injury",
            "Scar,,Gash": "No card",
        }.items():
            with pytest.raises(Refused, match=message):
                send(keeper, fine, f"{FOES}Cat,2,3,4,0,{slots}")
    assert everything(keeper) == before
    send(keeper, fine + "Cut,injury,major", FOES + "Dog,2,3,4,0,Bruise,,Cut\nDog,1,1,1,0,Bruise,,Gash")
    assert [foe.as_rule().stakes.major[0].title for foe in queries.foes(keeper)] == ["Cut", "Gash"]


def test_a_plan_is_made_without_the_lock_and_again_if_the_game_moves_meanwhile(keeper, client, monkeypatch):
    client.force_login(keeper.user)
    form = confirmation(upload(client, keeper, DOG.replace("Dog", "Wolf").encode()))
    depths, outside = [], len(connection.atomic_blocks)

    def overtaken(*arguments):
        plan = plan_for(*arguments)
        if not depths:
            save_card(by(keeper), CardDraft("Bruise", CardKind.INJURY, Severity.MINOR))
        depths.append(len(connection.atomic_blocks))
        return plan

    monkeypatch.setattr("rolnegro.systems.gumshoe.spreadsheets.actions.plan_for", overtaken)
    assert client.post(url(keeper, "import_sheets"), form).status_code == 302
    assert depths == [outside, outside]
    assert [(foe.name, foe.cards.count()) for foe in queries.foes(keeper)] == [("Dog", 3), ("Wolf", 3)]
