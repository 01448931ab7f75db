"""Editing, deleting, readdressing, revealing and moving a post."""

from rolnegro.common.keys import new_key
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Roll, Scene, Unread
from tests.access.visits import ONE_USE, cursor_of
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table, text


def write(table, who, body, to=None):
    """With `to`, only those characters read it: none means the GM alone."""
    reach = "everyone" if to is None else "named" if to else "gm"
    table.post(who, body, reach=reach, recipients=[table.keys[name] for name in to or ()])
    return Post.unfiltered.latest("pk").key


def edit(table, who, key, body):
    table.do(who, "edit_post", key, **form_on(table.get(who, "edit_post", key), "") | {"body": body})


def cursors(table):
    return {name: cursor_of(table.get(name, "scene", table.scene).text) for name in table.names}


def unread(key):
    return set(Unread.objects.filter(post__key=key).values_list("member", flat=True))


def roll(table, body):
    form = {"who": table.keys["Greta"], "ability": "athletics", "difficulty": 4, "spend": 0, "body": body}
    table.do("Greta", "roll_test", table.scene, dice=[5], **form)
    return Post.unfiltered.latest("pk").key


def test_a_stale_edit_is_refused_with_both_texts_and_can_be_sent_again(table):
    key = write(table, "Greta", "Abro la puerta.")
    stale = form_on(table.get("Greta", "edit_post", key))
    edit(table, GM, key, "Abro la ventana.")

    refused = table.rebuffed("Greta", "edit_post", key, **stale | {"body": "Abro el baúl."})

    assert "Abro la ventana." in text(refused)
    assert form_on(refused)["body"] == "Abro el baúl."
    table.do("Greta", "edit_post", key, **form_on(refused))
    assert table.url("post_history", key) in table.get("Lourdes", "scene", table.scene).text
    history = table.read("Lourdes", "post_history", key)
    assert history.index("baúl") < history.index("ventana") < history.index("puerta")


def test_nothing_betrays_a_version_that_was_for_others(table):
    def seen_by_lourdes():
        pages = table.get("Lourdes", "post", key), table.get("Lourdes", "post_history", key)
        return [ONE_USE.sub("", page.text) for page in pages]

    key = write(table, GM, "Llueve.")
    before = seen_by_lourdes()

    table.do(GM, "readdress_post", key, reach="named", recipients=[table.keys["Greta"]])
    edit(table, GM, key, "Llueve sangre.")
    edit(table, GM, key, "Llueve.")
    table.do(GM, "readdress_post", key, reach="everyone")

    assert seen_by_lourdes() == before
    assert "sangre" in table.read("Greta", "post_history", key)


def test_a_deleted_post_leaves_no_blank_and_comes_back_as_it_was(table):
    key = write(table, "Greta", "Me arrepiento.")
    before, click = cursors(table), new_key()

    table.do("Greta", "delete_post", key, form_key=click)
    table.rebuffed("Greta", "delete_post", key, form_key=click, status=302)

    assert key not in table.get("Lourdes", "scene", table.scene).text
    assert cursors(table)["Lourdes"] != before["Lourdes"]
    assert "Me arrepiento." in table.read(GM, "post_history", key)
    table.do(GM, "restore_post", key)
    restored = table.get("Lourdes", "scene", table.scene).text
    assert "Me arrepiento." in restored
    assert table.url("post_history", key) not in restored


def test_a_roll_outlives_edits_and_deletion_and_only_the_gm_can_narrow_it(table):
    key = roll(table, "Salto.")
    edit(table, "Greta", key, "Tropiezo.")
    assert "carries a roll" in errors_on(table.rebuffed("Greta", "readdress_post", key, reach="gm"))

    table.do("Greta", "delete_post", key)

    for who in table.names:
        page = table.read(who, "post_history", key)
        assert "The words of this post were deleted." in page
        assert "Athletics" in page
        assert "Salto" not in page
        assert "Tropiezo" not in page
    table.do(GM, "restore_post", key)
    table.do(GM, "readdress_post", key, reach="named", recipients=[table.keys["Greta"]])
    assert Roll.unfiltered.get().audience == Post.unfiltered.get(key=key).audience is not None


def test_new_recipients_reach_only_those_who_gain_or_lose_the_post(db):
    table = Table(("Greta", "Lourdes", "Fabian"))
    key = write(table, GM, "Un secreto.", to=["Greta"])
    write(table, GM, "Sigue lloviendo.")
    before = cursors(table)

    table.do(GM, "readdress_post", key, reach="named", recipients=[table.keys["Lourdes"]])

    assert unread(key) == {table.members["Lourdes"].pk}
    assert [name for name, now in cursors(table).items() if now != before[name]] == ["Greta", "Lourdes"]
    assert table.get("Greta", "post", key).status_code == 404


def test_revealing_reaches_whoever_joined_since_and_asks_before_exposing_a_source(table):
    table.restage("Greta")
    source = write(table, "Greta", "¿Es ella?", to=[])
    key = write(table, GM, "Es ella.", to=["Greta"])
    Post.unfiltered.get(key=key).sources.add(Post.unfiltered.get(key=source))
    table.restage("Greta", "Lourdes")
    assert f"Will start to see it: {table.members['Lourdes'].name}." in table.read(GM, "post", key)

    warned = table.rebuffed(GM, "reveal_post", key)
    assert "Yes, let it reach Lourdes" in text(warned)
    assert "widen" not in form_on(warned)
    assert 'value="Lourdes"' in warned.text
    table.do(GM, "reveal_post", key, widen="Lourdes")

    assert table.members["Lourdes"].pk in unread(key)
    assert "Es ella." in table.read("Lourdes")


def test_a_move_says_who_gains_and_loses_and_leaves_old_versions_behind(table):
    table.restage("Greta")
    key = write(table, GM, "Un borrador.")
    edit(table, GM, key, "Un disparo.")
    attic = open_scene(by(table.members[GM]), SceneSetup("El desván", [table.keys["Lourdes"]]))

    page = table.read(GM, "move_post", key, to=attic)
    table.do(GM, "move_post", key, query={"to": attic})

    assert f"Will start to see it: {table.members['Lourdes'].name}." in page
    assert f"Will no longer see it: {table.members['Greta'].name}." in page
    assert "the first post in “El desván”" in page
    assert "Un disparo." in table.read("Lourdes", "scene", attic)
    assert "Un borrador." not in table.read("Lourdes", "post_history", key)
    assert "Un disparo." not in table.read("Greta")


def test_a_post_of_a_log_or_of_an_open_prompt_stays_put(fight):
    logged = Post.unfiltered.exclude(entry=None).latest("pk").key
    fight.do(GM, "request_roll", fight.scene, who=[fight.keys["Greta"]], ability="health", difficulty=4)
    asking = Post.unfiltered.latest("pk").key
    elsewhere = {"to": Scene.objects.earliest("pk").key}

    for key, why in [(logged, "encounter’s log"), (asking, "waiting for an answer")]:
        assert why in errors_on(fight.rebuffed(GM, "readdress_post", key, reach="gm"))
        assert why in errors_on(fight.rebuffed(GM, "move_post", key, query=elsewhere))


def test_only_the_gm_edits_in_a_closed_scene_or_for_someone_who_left(table):
    hers, theirs = write(table, "Greta", "Adiós."), write(table, "Lourdes", "Hola.")
    table.restage("Lourdes")
    assert "no character" in errors_on(table.rebuffed("Greta", "edit_post", hers, body="Sigo aquí."))
    Scene.objects.update(closed=True)
    assert "closed" in errors_on(table.rebuffed("Lourdes", "delete_post", theirs))

    edit(table, GM, theirs, "Buenas.")

    assert "Buenas." in table.read("Greta")
