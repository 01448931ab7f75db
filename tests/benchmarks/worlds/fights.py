"""Each kind of fight with 6 and with 60 fighters, of whom all but two are the GM's."""

from tests.access.visits import rolled_back
from tests.benchmarks.big_fights import FEW, MANY
from tests.benchmarks.prose import seeded
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import at_table
from tests.factories import make_character
from tests.play.pages import form_on
from tests.play.table import GM, Table
from tests.replays import stored_rows
from tests.systems.free.turns.table import TurnsTable
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable


def build(_scale):
    fights = (before_declaring, all_declared, group_fight, turn_list)
    requests = [one for fight in fights for pair in zip(fight(FEW), fight(MANY), strict=True) for one in pair]
    with rolled_back():
        return Prepared(requests, {"bytes of a round": bytes_of_a_round()})


def pages(table, stage, wanted):
    """The GM's pages of a fight, and a player's scene. Each must show the words `wanted`."""
    places = [
        (GM, "the GM's scene", "scene", table.scene),
        (GM, "the GM's panel", "panel"),
        (GM, "the GM's controls", "direct_encounter", table.fight),
        (GM, "the GM's Combat Log", "combat_log", table.fight),
        ("Greta", "a player's scene", "scene", table.scene),
    ]
    return [
        at_table(table, f"{stage}: {what}", who, *place, wanted=(wanted,)) for who, what, *place in places
    ]


def armed(count):
    """Two sides of the same size. Gives the table, and the names on each side."""
    table = GunfightTable()
    gang = [f"Matón {number}" for number in range(1, count - 1)]
    for name in gang[len(THUGS) :]:
        table.recruit(name)
    everyone = [*table.names, *gang]
    return table, (everyone[: count // 2], everyone[count // 2 :])


def start(table, sides, **more):
    first, second = ([table.keys[name] for name in side] for side in sides)
    table.start(first_members=first, second_members=second, **more)


def declare(table, sides):
    """Each shoots at one of the other side, and is declared for apart."""
    rng = seeded("targets")
    for own, others in (sides, sides[::-1]):
        for name in own:
            target = rng.choice(others)
            if name in table.names:
                table.shoot(name, target)
            else:
                table.declare_for(name, what0="shoot:a", target0=table.keys[target])


def before_declaring(count):
    table, sides = armed(count)
    start(table, sides)
    thug, address = sides[1][-1], ("give_direction", table.fight, "declare")
    shot = {"who": table.keys[thug], "round": 1, "what0": "shoot:a", "target0": table.keys["Greta"]}
    return [
        *pages(table, "Gunfight, undeclared", thug),
        at_table(table, "Gunfight: the GM's form to declare", GM, *address, wanted=(thug,)),
        at_table(table, "Gunfight: declaring", GM, *address, form=shot),
    ]


def all_declared(count):
    table, sides = armed(count)
    start(table, sides)
    declare(table, sides)
    address = ("resolve_round", table.fight)
    return [
        *pages(table, "Gunfight, declared", sides[1][-1]),
        at_table(table, "Gunfight: the GM's form to resolve", GM, *address),
        at_table(table, "Gunfight: resolving", GM, *address, form={"round": 1}),
    ]


def group_fight(count):
    table = Table()
    for number in range(1, count - 1):
        table.keys[f"Aliado {number}"] = make_character(table.members[GM], None, f"Aliado {number}").key
    table.start()
    spend = ("prompt", table.prompt("Greta", "spend"))
    return [
        *pages(table, "Group fight", f"Aliado {count - 2}"),
        at_table(table, "Group fight: spending", "Greta", *spend, form={"spend": 1}),
    ]


def turn_list(count):
    table = TurnsTable()
    table.start(extras="\n".join(f"Perro {number}: {number % 40}" for number in range(1, count - 1)))
    turn = ("prompt", table.prompt("Greta", "free_turn"))
    return [
        *pages(table, "Turn list", "Greta"),
        at_table(table, "Turn list: a turn", "Greta", *turn, form={"body": "Corro."}),
    ]


def bytes_of_a_round():
    """How much the values in all tables grow, from the first declaration until the round is published."""
    table, sides = armed(MANY)
    start(table, sides)
    before = _stored_bytes()
    declare(table, sides)
    while table.view.round == 1:
        form = form_on(table.get(GM, "resolve_round", table.fight))
        assert table.client(GM).post(table.url("resolve_round", table.fight), form).status_code == 302
    return _stored_bytes() - before


def _stored_bytes():
    values = (value for rows in stored_rows().values() for row in rows for value in row if value is not None)
    return sum(len(value if isinstance(value, bytes) else str(value).encode()) for value in values)
