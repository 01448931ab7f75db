"""What a player or a GM does next, chosen at random among the forms that their pages offer."""

import html
import re

from django.urls import reverse

from rolnegro.characters.models import LedgerLine
from rolnegro.scenes.models import Post, Roll
from tests.play.table import GM
from tests.soak import case_moves, free_moves, map_moves, scene_moves
from tests.soak.people import Person

TOKENS = {"csrfmiddlewaretoken", "form_key"}
CHOSEN = ("objective", "spend", "reward", "option", "rolled")
ADVANCING = ("/close-phase/", "/round/", "/direct/resolve/")


def move(person):
    (_direct if person.name == GM else _play)(person)


def _play(player):
    page = player.read_scene()
    if player.random.random() < 0.7 and _answer(player, page):
        return
    weights = {_post: 2, _whisper: 2, _roll_sombra: 2, _roll_test: 2, _push: 2, _browse: 3, _wait: 1}
    weights |= {scene_moves.write_passage: 2, scene_moves.call_vote: 1, scene_moves.vote: 3}
    weights |= {
        case_moves.give_entry: 1,
        case_moves.write_note: 2,
        map_moves.walk: 2,
        map_moves.look_at_map: 2,
    }
    weights |= {free_moves.roll_field: 2, free_moves.move_counter: 2, Person.lose_signal: bool(player.stalls)}
    _one_of(weights, player)
    player.poll()


def _one_of(weights, person):
    [chosen] = person.random.choices(list(weights), list(weights.values()))
    chosen(person)


def _answer(person, page):
    """A form with nothing to fill in withdraws from a fight, which would soon leave nobody in it."""
    forms = [form for form in page.forms if "/prompts/" in form.action]
    forms = [form for form in forms if form.names - TOKENS or person.name == GM]
    for form in forms[:1]:
        chosen = {
            name: person.random.choice(form.choices[name][:4]) for name in CHOSEN if name in form.choices
        }
        person.send("answers", form, **chosen)
    return bool(forms)


def _post(person):
    person.send("open posts", person.scene.form("/post/"), leaves=(Post,))


def _whisper(player):
    table = player.table
    told = player.some_players()
    player.send(
        "private posts",
        player.scene.form("/post/"),
        leaves=(Post,),
        readers=player.circle(*told),
        reach="named" if told else "gm",
        recipients=[table.keys[name] for name in told],
    )


def _roll_sombra(player):
    player.send("Sombra rolls", player.scene.form("/post/"), leaves=(Post, Roll), trait="handguns")


def _roll_test(player):
    for form in player.open("roll_test", player.table.scene).forms_at("/roll/"):
        spend = player.random.choice(form.choices.get("spend", ["0"])[:3])
        player.send("tests", form, leaves=(Post, Roll, *[LedgerLine] * (spend != "0")), spend=spend)


def _push(player):
    for form in player.open("spend_push", player.table.scene).forms_at("/push/"):
        player.send("Pushes", form, leaves=(Post, LedgerLine))


def _browse(player):
    """One of the pages that gather things, and then any link of the campaign that is on it."""
    url = player.table.url
    lists = [reverse("home"), url("campaign"), url("search") + "?q=niebla", url("case")]
    page = player.random.choice([player.scene, player.visit(player.random.choice(lists))])
    if links := re.findall(rf'<a [^>]*href="({url("campaign")}[^"#]*)', page.text):
        player.visit(html.unescape(player.random.choice(links)), statuses=(200, 302, 404))


def _wait(player):
    player.poll()


def _direct(gm):
    gm.open("panel")
    scene, chance = gm.read_scene(), gm.random.random()
    advancing, undoing = scene.forms_at(*ADVANCING), scene.forms_at("/undo/")
    if _answer(gm, scene):
        return
    if undoing and chance < 0.25:
        gm.send("undos", undoing[0])
    elif not advancing:
        start_encounter(gm)
    elif chance < 0.7:
        gm.send("advances", advancing[0])
    else:
        _post(gm)
    if gm.random.random() < 0.6:
        gm.read_scene()
        _prepare(gm)


def _prepare(gm):
    weights = {case_moves.write_entry: 3, case_moves.give_entry: 4, map_moves.place_token: 2}
    weights |= {map_moves.name_place: 1, scene_moves.write_passage: 1, scene_moves.close_vote: 1}
    _one_of(weights | {free_moves.write_on_sheet: 1, free_moves.hide_extra: 2}, gm)


def start_encounter(gm):
    table = gm.table
    form = gm.open(f"new_{table.plays}", table.scene).form(f"/{table.plays}/")
    gm.send("turn lists" if table.plays == "turns" else f"{table.plays}s", form, **table.opening(gm))
