"""Giving, sharing and taking back, and what becomes of it when the table changes."""

from rolnegro.campaigns.write_path import action
from rolnegro.case.delivering import deliver
from rolnegro.case.models import Delivery, Kind, Opened
from rolnegro.characters.actions.casting import hand_over
from rolnegro.characters.actions.tabs import set_portrait
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.erasure.actions import delete_account
from rolnegro.erasure.unshown_images import sweep
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Scene
from tests.factories import by
from tests.images.files import saved, showing
from tests.play.table import GM, text


def latest():
    return Delivery.unfiltered.latest("pk")


def test_a_delivery_is_a_card_under_its_narration_and_is_filed_with_its_post(table):
    key = table.prepare("La llave", "De latón", "Es una copia", gm_notes="La dejó el juez")
    table.offer(GM, key, "Greta", body="Algo brilla.")

    assert "Algo brilla. Clue La llave De latón Open in the case file" in table.read("Greta")
    page = table.get("Greta", "case_entry", key.key)
    assert f"?from={latest().post.key}" in page.text
    assert "Given to Greta" in text(page)
    assert not any(secret in page.text for secret in ("Es una copia", "La dejó el juez"))
    assert "La llave" not in table.read("Lourdes")


def test_the_form_starts_at_the_first_part_that_someone_here_lacks(table):
    key = table.prepare("La llave", "uno", "dos", "tres")
    table.give(key)
    table.give(key, "Greta", parts=[1])

    form = table.get(GM, "give_case_entry", table.scene, key.key).context["form"]
    assert form["parts"].value() == [key.unfiltered_parts.get(position=1).key]


def test_only_some_characters_with_nobody_ticked_is_refused_and_not_given_to_all(table):
    page = table.offer(GM, table.prepare("La llave"), send=table.rebuffed, reach="named", body="Algo brilla.")

    assert "Tick who gets it." in text(page)
    assert "Algo brilla." in page.text


def test_a_recipient_who_has_left_and_an_empty_cast_are_refused_and_the_words_kept(table):
    key = table.prepare("La llave")
    table.restage("Lourdes")
    assert "Algo brilla." in table.offer(GM, key, "Greta", send=table.rebuffed, body="Algo brilla.").text
    table.restage()
    assert "Algo brilla." in table.offer(GM, key, send=table.rebuffed, body="Algo brilla.").text


def test_a_character_shares_what_they_know_and_only_that(table):
    key = table.prepare("La llave", "De latón", "Es una copia")
    table.give(key, "Greta")
    table.offer("Greta", key, parts=[0, 1], send=table.rebuffed)
    table.offer("Greta", key, "Lourdes", body="Mira esto.")

    assert "Greta shared it with Lourdes" in table.read("Lourdes", "case_entry", key.key)
    assert not table.knows("Fabian", key)


def test_a_player_cannot_share_as_one_character_what_only_their_other_knows(table):
    hand_over(by(table.members[GM]), table.keys["Fabian"], table.members["Greta"].key)
    key = table.prepare("La llave", "De latón", "Es una copia")
    table.give(key, "Greta", "Fabian")
    table.give(key, "Fabian", parts=[1])

    assert "Greta does not know all of that" in text(
        table.offer("Greta", key, parts=[1], send=table.rebuffed)
    )
    table.offer("Greta", key, parts=[1], sharer=table.keys["Fabian"])
    assert "Es una copia" in table.read("Lourdes", "case_entry", key.key)


def test_nothing_is_shared_in_a_closed_scene_or_one_that_the_character_has_left(table):
    key = table.prepare("La llave")
    table.give(key, "Greta", "Lourdes")
    table.restage("Lourdes", "Fabian")
    assert "Mira." in table.offer("Greta", key, send=table.rebuffed, body="Mira.").text
    Scene.objects.update(closed=True)
    assert "closed this scene" in text(table.offer("Lourdes", key, send=table.rebuffed))


def test_what_a_players_action_delivers_is_the_gms_post(table):
    part = table.prepare("La llave").unfiltered_parts.get()
    action("test.find")(lambda act: deliver(act, Scene.objects.get(key=table.scene), [part]).key)(
        by(table.members["Greta"])
    )

    assert table.get("Greta", "edit_post", latest().post.key).status_code == 404


def test_taking_back_undoes_what_was_passed_on_only_because_of_it(table):
    key = table.prepare("La llave", "De latón", "Es una copia")
    table.give(key, "Greta")
    wrong = table.give(key, "Greta", parts=[1], words="El cerrajero confiesa.")
    table.offer("Greta", key, "Lourdes", parts=[0, 1])
    table.offer("Lourdes", key, "Fabian", parts=[1], body="No se lo digas a nadie.")
    assert "Lourdes shared it with Fabian" in table.read(GM, "take_back_delivery", wrong.key)
    for _ in range(2):
        table.do(GM, "take_back_delivery", wrong.key, form_key="twice")

    seen = {who: table.read(who) for who in table.names}
    assert not any(words in page for page in seen.values() for words in ("Es una copia", "El cerrajero"))
    assert "De latón" in table.read("Lourdes", "case_entry", key.key)
    assert "No se lo digas a nadie." in seen["Fabian"]
    assert not table.knows("Fabian", key)

    table.do(GM, "restore_post", wrong.post.key)
    assert "El cerrajero confiesa." in table.read("Greta")
    assert "Es una copia" not in table.read("Greta")


def test_taking_back_one_of_two_deliveries_leaves_the_other(table):
    key = table.prepare("La llave")
    table.give(key, "Greta")
    table.do(GM, "take_back_delivery", table.give(key).key)

    assert [table.knows(who, key) for who in ("Greta", "Lourdes")] == [True, False]


def test_a_cards_post_keeps_its_readers_its_scene_and_its_card(table):
    delivery = table.give(table.prepare("La llave", "De latón"), "Greta", words="Algo brilla.")
    post, cellar = delivery.post.key, open_scene(by(table.members[GM]), SceneSetup("El sótano", []))
    table.rebuffed(GM, "reveal_post", post)
    table.rebuffed(GM, "readdress_post", post, reach="everyone")
    table.rebuffed(GM, "move_post", post, query={"to": cellar})

    assert "The card stays" in table.read(GM, "delete_post", post)
    table.do(GM, "delete_post", post)
    assert "De latón" in table.read("Greta")
    table.do(GM, "take_back_delivery", delivery.key)
    assert post not in table.get("Greta", "scene", table.scene).text


def test_a_latecomer_who_is_given_the_past_reads_the_card_and_has_it_once_it_is_shared(table):
    table.restage("Greta")
    key = table.prepare("La llave", "De latón")
    table.give(key)
    table.restage("Greta", "Lourdes", past="yes")

    assert "De latón It is not in your case file" in table.read("Lourdes")
    assert not table.knows("Lourdes", key)
    table.offer("Greta", key)
    assert "It is not in your case file" not in table.read("Lourdes")


def test_the_file_follows_a_character_who_changes_hands(table):
    key = table.prepare("La llave")
    table.give(key, "Greta")
    assert table.knows("Greta", key)
    hand_over(by(table.members[GM]), table.keys["Greta"], table.members["Lourdes"].key)

    assert table.file("Lourdes", state="new") == ["La llave"]
    assert not table.knows("Greta", key)


def test_a_scene_that_is_no_longer_open_to_them_is_not_named_in_their_file(table):
    table.restage(open_to_members="on")
    table.scene = open_scene(by(table.members[GM]), SceneSetup("La plaza", [], open_to_members=True))
    key = table.prepare("La llave")
    table.give(key)
    table.restage("Lourdes", title="La emboscada")

    assert "La emboscada" not in table.read("Greta", "case_entry", key.key)


def test_pictures_and_a_hidden_portrait_are_as_secret_as_their_parts_and_are_not_swept(table):
    gm = table.members[GM]
    first, later, notes, portrait = keys = [upload(by(gm), saved()) for _ in range(4)]
    texts = [cleaned(showing(key)) for key in (first, later, notes)]
    judge = table.prepare("El juez", *texts[:2], gm_notes=texts[2], kind=Kind.PERSON)
    set_portrait(by(gm), judge.character.key, portrait)

    def seen_by(who):
        return {key for key in keys if table.client(who).get(f"/images/{key}/").status_code == 200}

    assert seen_by("Greta") == set()
    delivery = table.give(judge, "Greta")
    assert (seen_by("Greta"), seen_by("Lourdes"), seen_by(GM)) == ({first, portrait}, set(), set(keys))
    assert "El juez" not in table.read("Greta", "characters")
    assert table.get("Greta", "character", judge.character.key).status_code == 404

    table.do(GM, "take_back_delivery", delivery.key)
    assert seen_by("Greta") == set()
    sweep()
    assert not Image.objects.exclude(unshown_since=None).exists()


def test_erasing_an_account_leaves_what_it_shared_and_takes_its_name_and_its_marks(table):
    seat = table.members["Greta"]
    quoted = cleaned(f"<blockquote><cite>{seat.name}</cite><p>Lo vi.</p></blockquote>")
    key = table.prepare("La llave", quoted, gm_notes=quoted)
    table.give(key, "Greta")
    table.offer("Greta", key, "Lourdes")
    assert table.knows("Greta", key)
    delete_account(seat.user, campaigns_to_delete=[])

    assert not Opened.objects.exists()
    assert "Lo vi." in table.read("Lourdes", "case_entry", key.key)
    assert seat.name not in table.read(GM, "case_entry", key.key)
    assert table.file(GM, q=seat.name) == []
