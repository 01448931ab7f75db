"""No word is lost to a lost connection, a closed tab, an expired login or a second device."""

import errno
import json
import re
from unittest import mock

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from rolnegro.accounts import actions
from rolnegro.common.forms.stories import words_of
from rolnegro.drafts.queries import unsent
from rolnegro.scenes.models import Post
from tests.accounts.people import PASSWORD
from tests.browser.people import PHONE, answered
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

BODY = "#composer [name=body]"
SEND = "#composer .button--primary"


def story(page):
    return page.locator("#composer").get_by_role("textbox", name="Your post")


def write(page, words):
    story(page).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(words)


def test_a_secret_written_offline_in_a_closed_tab_comes_back_whole_and_is_sent_once(person, live_server):
    table = Table()
    scene = table.url("scene", table.scene)
    phone, desk = person(table.client("Greta"), screen=PHONE), person(table.client("Greta"))
    page = phone.page
    page.goto(scene)
    write(page, "Abro la puerta")
    phone.unfold("Readers")
    phone.pick("recipients", table.keys["Lourdes"])
    expect(page.locator(".draft-status")).to_contain_text("Draft saved.")

    phone.context.set_offline(True)
    write(page, " y entro.")
    expect(page.locator(".draft-status")).to_contain_text("Saved on this device only.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("Not sent")
    page.close()
    phone.context.set_offline(False)
    phone.tolerate("DISCONNECTED", "htmx")

    page = phone.context.new_page()
    phone.sign_in_as(table.client("Lourdes"), live_server.url)
    page.goto(scene, wait_until="networkidle")
    assert "Abro" not in page.input_value(BODY)

    phone.sign_in_as(table.client("Greta"), live_server.url)
    for tab in (page, desk.page):
        tab.goto(scene)
        expect(tab.locator(BODY)).to_have_value(re.compile(r"Abro la puerta.+y entro\."))
        expect(tab.locator("[name=reach][value=named]")).to_be_checked()
    desk.check()

    table.post("Lourdes", "Espero fuera.")
    desk.sees("Espero fuera.")
    for tab in (desk.page, page):
        with answered(tab):
            tab.click(SEND)
    [post] = Post.unfiltered.filter(author=table.members["Greta"])
    assert (post.reach, post.body.replace("&nbsp;", " ")) == ("named", "<p>Abro la puerta y entro.</p>")

    page.wait_for_load_state("networkidle")
    assert eventually(lambda: not unsent(table.members["Greta"]))
    assert "Abro" not in page.input_value(BODY)

    desk.page.close()
    Session.objects.all().delete()
    write(page, "Sigo.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("Your session has ended.")
    table.clients.clear()
    phone.sign_in_as(table.client("Greta"), live_server.url)
    page.reload()
    expect(page.locator(BODY)).to_have_value(re.compile(r"Sigo\."))


def at_the_scene(person, table, who="Greta", **traits):
    one = person(table.client(who), **traits)
    one.page.goto(table.url("scene", table.scene), wait_until="networkidle")
    return one


def write_and_save(one, words):
    def has_saved_them(answer):
        values = (answer.request.post_data_json or {}).get("values")
        return answer.ok and values and words_of(json.loads(values)["body"][0]).endswith(words.strip())

    with one.page.expect_response(has_saved_them):
        one.page.locator("#composer").get_by_role("textbox", name=one.say("Your post")).click()
        expect(one.page.locator("#composer .editor__page").first).to_be_focused()
        one.page.keyboard.press("Control+End")
        one.page.keyboard.insert_text(words)
    expect(one.page.locator(".draft-status")).to_contain_text(one.say("Draft saved."))
    finish_saving(one.page)


def kept(table, who="Greta"):
    return sorted(words_of(draft.values["body"][0]) for draft in unsent(table.members[who]))


def bring_back(one):
    with one.page.expect_response(lambda answer: answer.url.endswith("/copies/")):
        one.page.get_by_role("button", name=one.say("Bring it back")).click()
    finish_saving(one.page)


def finish_saving(page):
    """A device holds a draft from its first keystroke until the server has it."""
    assert eventually(lambda: not on_device(page))


def sign_in(one, page, table, who):
    user = table.members[who].user
    page.goto("/accounts/login/")
    page.fill("[name=login]", user.username)
    page.fill("[name=password]", PASSWORD)
    with answered(page):
        page.get_by_role("button", name=one.say("Sign in"), exact=True).click()


def with_passwords():
    table = Table()
    for seat in table.members.values():
        actions.set_password(seat.user, PASSWORD)
    return table


def on_device(page):
    return page.evaluate("Object.keys(localStorage).filter((name) => name.startsWith('draft:'))")


def test_a_keystroke_in_an_old_tab_keeps_what_another_device_added_and_offers_it(person):
    table, start = (
        Table(),
        "Abro la puerta del almacén con mucho cuidado, sin hacer ruido, y me quedo escuchando",
    )
    phone = at_the_scene(person, table, screen=PHONE, language="es")
    write_and_save(phone, start)
    desk = at_the_scene(person, table, language="es")
    expect(desk.page.locator(BODY)).to_have_value(re.compile(start))
    write_and_save(desk, " hasta que el perro calla.")
    longer = f"{start} hasta que el perro calla."
    assert kept(table) == [longer]

    write_and_save(phone, "!")

    assert kept(table) == [longer, f"{start}!"]
    expect(phone.page.locator(".draft-offers")).to_contain_text("escuchando hasta que el perro calla.")
    phone.check()
    bring_back(phone)
    assert words_of(phone.page.input_value(BODY)) == longer
    assert kept(table) == [longer, f"{start}!"]
    phone.page.locator(".draft-offers").get_by_role("button", name=phone.say("Discard the draft")).click()
    with answered(phone.page):
        phone.page.click(SEND)
    assert eventually(lambda: kept(table) == [])


def test_emptying_an_old_tab_discards_only_the_version_that_it_saw(person):
    table = Table()
    desk = at_the_scene(person, table)
    write_and_save(desk, "Abro")
    phone = at_the_scene(person, table)
    expect(phone.page.locator(BODY)).to_have_value(re.compile("Abro"))
    write_and_save(desk, " la puerta.")

    with phone.page.expect_response("**/discard/"):
        phone.page.get_by_role("button", name="Discard the draft").click()

    assert kept(table) == ["Abro la puerta."]


@pytest.mark.parametrize(("second_reader", "is_joined"), [("Greta", True), ("Lourdes", False)])
def test_bringing_back_a_secret_joins_it_only_to_words_for_the_same_readers(person, second_reader, is_joined):
    table = Table()
    first, second = (at_the_scene(person, table, GM, language="es") for _tab in range(2))
    for one, reader, words in [(first, "Greta", "Es el juez."), (second, second_reader, "Lleva un arma.")]:
        one.unfold("Readers")
        one.pick("recipients", table.keys[reader])
        write_and_save(one, words)

    bring_back(second)

    second.check()
    drafts = {
        (*one.values["recipients"], *words_of(one.values["body"][0]).split())
        for one in unsent(table.members[GM])
    }
    judge, gun = (table.keys["Greta"], "Es", "el", "juez."), ("Lleva", "un", "arma.")
    assert drafts == ({judge + gun} if is_joined else {judge, (table.keys["Lourdes"], *gun)})
    expect(second.page.locator(".draft-offers")).to_have_count(0 if is_joined else 1)
    assert second.page.locator("[name=recipients]:checked").input_value() == table.keys["Greta"]


def test_words_that_were_sent_do_not_come_back_with_the_back_button(person):
    table = Table()
    greta = at_the_scene(person, table)
    write_and_save(greta, "Abro la puerta.")
    with answered(greta.page):
        greta.page.click(SEND)
    greta.follow("Characters")

    greta.page.go_back(wait_until="networkidle")

    assert (greta.page.input_value(BODY), on_device(greta.page), kept(table)) == ("", [], [])


def test_going_back_to_a_preview_that_was_changed_and_sent_posts_nothing_more(person):
    table = Table()
    greta = at_the_scene(person, table)
    write_and_save(greta, "Abro la puerta")
    greta.press("Preview the post")
    write_and_save(greta, " y entro.")
    assert kept(table) == ["Abro la puerta y entro."]
    greta.press("Post for everyone")

    greta.page.go_back(wait_until="networkidle")
    finish_saving(greta.page)
    assert kept(table) == []
    greta.press("Post for everyone")

    assert Post.unfiltered.filter(author=table.members["Greta"]).count() == 1


def test_a_tab_sends_after_its_owner_has_signed_in_again_in_another(person):
    table = with_passwords()
    greta = at_the_scene(person, table, screen=PHONE, language="es")
    write_and_save(greta, "Abro la puerta.")
    greta.tolerate("403")
    other = greta.context.new_page()
    other.goto("/accounts/profile/")
    other.get_by_role("button", name=greta.say("Sign out")).click()
    expect(greta.page.locator("#composer")).to_be_hidden()
    greta.check()

    sign_in(greta, other, table, "Lourdes")
    expect(greta.page.locator("#composer")).to_be_hidden()
    greta.context.clear_cookies()
    sign_in(greta, other, table, "Greta")
    with answered(greta.page):
        greta.page.click(SEND)

    assert Post.unfiltered.get(body__contains="Abro").author == table.members["Greta"]


def test_signing_out_hands_over_the_device_s_copies_and_the_next_person_sees_none(person):
    table = with_passwords()
    greta = at_the_scene(person, table, screen=PHONE, language="es")
    page = greta.page
    # The server refuses, since what a page sends as it is left can slip past the browser's interception.
    with mock.patch("rolnegro.drafts.views.keep", side_effect=OSError(errno.ENOSPC, "No space left")):
        page.fill(BODY, "Escondo la llave.")
        page.goto("/accounts/profile/")
        sign_out = page.get_by_role("button", name=greta.say("Sign out"))
        sign_out.click()
        expect(page.locator("#drafts-left")).to_be_visible()
        assert (len(on_device(page)), kept(table)) == (1, [])
    greta.meets_error("503")
    greta.check()

    page.reload()
    sign_out.click()
    page.wait_for_url("**/login/")

    assert (on_device(page), kept(table)) == ([], ["Escondo la llave."])
    sign_in(greta, page, table, "Lourdes")
    while "/c/" not in page.url:
        page.go_back(wait_until="networkidle")
    assert (page.input_value(BODY), kept(table, "Lourdes")) == ("", [])


def test_a_draft_that_the_first_release_left_on_a_device_opens_and_is_carried_on(person):
    table = Table()
    greta = at_the_scene(person, table)
    stored = {
        "key": "k1",
        "at": 5,
        "form": table.url("new_post", table.scene),
        "page": "/c/x/",
        "title": "La brecha",
    }
    stored["values"] = {
        "form_key": ["f"],
        "sources": [""],
        "body": ["Abro"],
        "reach": ["gm"],
        "recipients": [],
    }
    name = f"draft:{table.members['Greta'].key}:k1"
    greta.page.evaluate(
        "([name, draft]) => localStorage.setItem(name, JSON.stringify(draft))", [name, stored]
    )

    greta.page.reload()

    expect(greta.page.locator("[name=reach][value=gm]")).to_be_checked()
    write_and_save(greta, " la puerta.")
    assert (kept(table), on_device(greta.page)) == (["Abro la puerta."], [])


def test_steady_typing_is_sent_to_the_server_now_and_then_and_at_the_first_pause(person):
    table = Table()
    page = person(table.client("Greta")).page
    page.clock.install(time=0)
    page.goto(table.url("scene", table.scene))
    story(page).click()
    page.locator("#composer .ProseMirror-focused").wait_for()
    page.clock.pause_at(3600)
    page.evaluate("""() => {
      const ask = fetch;
      window.saves = 0;
      window.fetch = (url, how) => (saves += how?.method === "POST", ask(url, how));
    }""")

    for letter in "Abrolapuertayentro":
        page.keyboard.type(letter)
        page.clock.run_for(1000)
    assert page.evaluate("saves") == 1

    page.clock.run_for(1000)
    assert page.evaluate("saves") == 2
    member = table.members["Greta"]
    assert eventually(
        lambda: [one for one in unsent(member) if "Abrolapuertayentro" in one.values["body"][0]]
    )
