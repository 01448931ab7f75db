"""A mention is worked out once, when its post is written."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.accounts.models import User
from rolnegro.characters.models import no_ratings
from rolnegro.notifications import inbox, passes
from rolnegro.scenes.models import Post
from rolnegro.systems.gumshoe.system import SETTINGS as GUMSHOE
from rolnegro.systems.sombra.system import SETTINGS as SOMBRA
from rolnegro.transfer.archive.tables import CAMPAIGN, all_tables
from tests.factories import make_character
from tests.play.pages import form_on
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported, packed, unpacked

pytestmark = pytest.mark.django_db


def write(table, who, body):
    table.post(who, body)
    return Post.unfiltered.latest("pk").key


def marked(table, who="Lourdes"):
    return re.findall(r'<span class="mention">(.*?)</span>', table.get(who, "scene", table.scene).text)


def alerts(table, who):
    assert passes.gather()
    return [alert.text for alert in inbox.listed(table.members[who].user_id)]


def rename(table, name, new):
    table.do(GM, "edit_character", table.keys[name], name=new)


def test_a_quoted_mention_is_marked_and_calls_nobody_again(table):
    quote = form_on(table.get("Lourdes", "quote", write(table, GM, "¿Y @Greta?")), "/post/")
    assert alerts(table, "Greta") == ["You are mentioned in “La brecha”"]
    table.read("Greta")
    table.do("Lourdes", "new_post", table.scene, **quote | {"body": quote["body"] + "<p>Eso.</p>"})

    assert alerts(table, "Greta") == ["You are mentioned in “La brecha”"]
    assert User.objects.get(pk=table.members["Greta"].user_id).unseen_alerts == 0
    assert "You are mentioned" not in table.read("Greta", "campaign")
    assert marked(table) == ["@Greta", "@Greta"]


def test_a_mention_outlives_a_new_name_an_edit_and_a_deletion(table):
    post = write(table, GM, "¿Y @Greta?")
    rename(table, "Greta", "Margarita")
    rename(table, "Lourdes", "Greta")
    assert marked(table) == ["@Greta"]

    edit = form_on(table.get(GM, "edit_post", post))
    table.do(GM, "edit_post", post, **edit | {"body": "¿Y tú, @greta?"})
    assert (alerts(table, "Greta"), alerts(table, "Lourdes")) == (["You are mentioned in “La brecha”"], [])

    table.do(GM, "delete_post", post)
    assert alerts(table, "Greta") == []
    table.do(GM, "restore_post", post)
    assert (alerts(table, "Greta"), alerts(table, "Lourdes")) == (["You are mentioned in “La brecha”"], [])
    assert marked(table) == ["@greta"]


def test_an_edit_can_take_a_mention_away(table):
    post = write(table, GM, "¿Y @Greta?")
    assert alerts(table, "Greta")
    table.do(GM, "edit_post", post, **form_on(table.get(GM, "edit_post", post)) | {"body": "Nada."})
    assert alerts(table, "Greta") == []


def test_naming_a_hidden_character_is_like_naming_nobody(table):
    key = make_character(table.members[GM], None, "Greta Garbo").key
    write(table, "Lourdes", "¿@Greta Garbo?")
    assert marked(table) == ["@Greta"]
    assert key not in str(Post.unfiltered.latest("pk").stored_mentions)


def test_a_preview_marks_what_the_post_will(table):
    form = {"body": "¿@greta, @Nadie?", "speaker": "director", "reach": "everyone", "proof": "1"}
    assert (
        '¿<span class="mention">@greta</span>, @Nadie?'
        in table.send(GM, "new_post", table.scene, **form).text
    )


def test_neither_a_bell_nor_a_page_looks_for_names_again(table, monkeypatch):
    def counting():
        assert passes.gather()
        with CaptureQueriesContext(connection) as made:
            inbox.recount(table.members["Greta"].user_id)
        assert not any('"body"' in query["sql"] for query in made)
        return len(made)

    write(table, GM, "¿Y @Greta?")
    with_one = counting()
    for _ in range(5):
        write(table, GM, "¿Y @Greta?")
    monkeypatch.delattr("rolnegro.common.richtext.mentions._names_in")
    assert counting() == with_one
    assert len(alerts(table, "Greta")) == len(marked(table)) == 6


def test_the_upgrade_finds_the_mentions_of_older_posts(table):
    make_character(table.members[GM], None, "Sereno")
    write(table, GM, f"@Greta, @{table.members['Lourdes'].name} y @Sereno.")
    write(table, GM, "Escribe a yo@greta.es.")
    stored = Post.unfiltered.order_by("pk").values_list("stored_mentions", flat=True)
    written = list(stored.all())
    Post.unfiltered.update(stored_mentions=None)

    import_module("rolnegro.scenes.migrations.0007_mentions").find_mentions(apps, None)

    assert list(stored.all()) == written
    assert marked(table) == ["@Greta", f"@{table.members['Lourdes'].name}"]


def test_an_archive_keeps_its_mentions_and_one_of_version_1_gets_them(table):
    def called(archive):
        post = Post.unfiltered.get(scene__campaign=imported(archive))
        return [(one.written, post.scene.campaign.characters.get(key=one.who).name) for one in post.mentions]

    write(table, GM, "@Greta y @Lourdes.")
    rename(table, "Greta", "Margarita")
    archive = exported(table.campaign)
    assert called(archive) == [("Greta", "Margarita"), ("Lourdes", "Lourdes")]
    assert called(as_version_1(archive)) == [("Lourdes", "Lourdes")]


def as_version_1(archive):
    content = unpacked(archive)
    content["manifest"]["version"] = 1
    put_back_settings(content[CAMPAIGN.name][0])
    put_back_sheets(content["characters"], content["sheets"])
    for table in all_tables():
        content[table.name] = [{name: row[name] for name in table.names_in(1)} for row in content[table.name]]
        if table.since > 1:
            del content["manifest"]["rows"][table.name]
    return packed(content)


def put_back_settings(line):
    stored = GUMSHOE.entry(GUMSHOE.default) | SOMBRA.entry(SOMBRA.default) | line["stored_settings"]
    line |= stored[GUMSHOE.code]["data"] | {f"uses_{code}": code in line["rule_systems"] for code in stored}
    line["stored_abilities"] = {"format": 1, "data": line["ability_list"]}
    line["stored_sombra"] = stored[SOMBRA.code]


def put_back_sheets(characters, sheets):
    first = import_module("rolnegro.characters.migrations.0001_initial")
    for line in characters:
        line |= {"stored_sheet": first.blank_sheet(), "stored_sombra_sheet": first.blank_sombra_sheet()}
        line |= {"stored_draft": no_ratings(), "stored_sombra_draft": no_ratings()}
    for sheet in sheets:
        prefix = "stored_sombra" if sheet["system"] == SOMBRA.code else "stored"
        line = characters[sheet["character"] - 1]
        line[f"{prefix}_sheet"], line[f"{prefix}_draft"] = sheet["stored"], sheet["stored_draft"]
