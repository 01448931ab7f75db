"""What a player or a GM does next, chosen at random among the forms that their pages offer."""

from django.urls import reverse

from rolnegro.characters.models import LedgerLine
from rolnegro.scenes.models import Post, Roll
from tests.play.table import GM

TOKENS = {"csrfmiddlewaretoken", "form_key"}
CHOSEN = ("objective", "spend", "reward")
ADVANCING = ("/close-phase/", "/round/", "/direct/resolve/")


def move(person):
    (_direct if person.name == GM else _play)(person)


def _play(player):
    page = player.read_scene()
    if player.random.random() < 0.7 and _answer(player, page):
        return
    weights = {_post: 3, _whisper: 3, _roll_sombra: 2, _roll_test: 2, _push: 1, _browse: 1, _wait: 2}
    [chosen] = player.random.choices(list(weights), list(weights.values()))
    chosen(player)
    player.poll()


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
    told = player.random.sample(table.names, player.random.randint(0, 2))
    player.send(
        "private posts",
        player.scene.form("/post/"),
        leaves=(Post,),
        readers=[table.members[name].pk for name in (GM, player.name, *told)],
        reach="named" if told else "gm",
        recipients=[table.keys[name] for name in told],
    )


def _roll_sombra(player):
    player.send("Sombra rolls", player.scene.form("/post/"), leaves=(Post, Roll), trait="handguns")


def _roll_test(player):
    for form in _forms(player.open("roll_test", player.table.scene), "/roll/"):
        spend = player.random.choice(form.choices.get("spend", ["0"])[:3])
        player.send("tests", form, leaves=(Post, Roll, *[LedgerLine] * (spend != "0")), spend=spend)


def _push(player):
    for form in _forms(player.open("spend_push", player.table.scene), "/push/"):
        player.send("Pushes", form, leaves=(Post, LedgerLine))


def _browse(player):
    url = player.table.url
    player.visit(player.random.choice([reverse("home"), url("campaign"), url("search") + "?q=niebla"]))


def _wait(player):
    player.poll()


def _direct(gm):
    gm.open("panel")
    scene, chance = gm.read_scene(), gm.random.random()
    advancing, undoing = _forms(scene, *ADVANCING), _forms(scene, "/undo/")
    if _answer(gm, scene):
        return
    if undoing and chance < 0.15:
        gm.send("undos", undoing[0])
    elif not advancing:
        _start(gm)
    elif chance < 0.6:
        gm.send("advances", advancing[0])
    else:
        _post(gm)


def _start(gm):
    table = gm.table
    form = gm.open(f"new_{table.plays}", table.scene).form(f"/{table.plays}/")
    gm.send(f"{table.plays}s", form, **table.opening(gm.random))


def _forms(page, *addresses):
    return [form for form in page.forms if any(one in form.action for one in addresses)]
