"""Play that stores what the access tests' world does not. Most of it is by characters of its own."""

from dataclasses import asdict

from chases.orders import Riding
from combat.advancement import INVESTIGATIVE_COST
from combat.card_rules.consequences import Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import AllyPays, Pays, Story, TimePasses
from combat.fight.standing_orders import FightOrders
from combat.hands.occasions import Hours
from combat.sheet_edits import SheetEdit
from rolnegro.advancement import actions as advancement
from rolnegro.advancement.models import Item
from rolnegro.advancement.spending import Spending
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.case import new_marks
from rolnegro.case.inquiry import answering
from rolnegro.case.inquiry.models import Lead
from rolnegro.chapters import recaps
from rolnegro.chapters.models import ChapterScene
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.encounters.actions import modifiers, undoing
from rolnegro.encounters.models import Ruling
from rolnegro.images.actions import upload
from rolnegro.jobs.models import Job
from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.notifications.actions import nudge
from rolnegro.pace.actions.standing_orders import set_orders
from rolnegro.scenes.actions.editing import delete_post, edit_post
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.free.rolls.clues import ByBand
from rolnegro.systems.free.rolls.rolling import AttachedRoll
from rolnegro.systems.free.rules.attempts import Adjustments
from rolnegro.systems.free.system import FREE
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import make_offer
from rolnegro.systems.gumshoe.ability_tests.actions.pushes import spend_push
from rolnegro.systems.gumshoe.cards.hands.actions import ask_ally, use_card
from rolnegro.systems.gumshoe.cards.hands.queries import CardRule
from rolnegro.systems.gumshoe.investigation.inquiry import AbilityInquiry
from rolnegro.systems.gumshoe.investigation.tool import Investigating
from rolnegro.systems.gumshoe.moving_on import actions as moving_on
from rolnegro.systems.gumshoe.moving_on import occasions
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.catalogue.models import Weapon
from rolnegro.systems.sombra.gunfights import actions as gunfights
from rolnegro.systems.sombra.rolls.actions import oppose
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.sheets.actions import passing_time
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.system import SOMBRA
from rolnegro.transfer.book.selection import BookOptions
from rolnegro.votes.actions import break_tie, cast_vote
from rolnegro.votes.asking import NewVote
from rolnegro.votes.notices import Question
from sombra.floor import shapes
from sombra.gunfight.commands import Resolve
from sombra.gunfight.declarations import Action, Declaration, Movement, Pace, Verb
from sombra.gunfight.orders import Tactic
from sombra.gunfight.positions import Position, Side
from sombra.sheets import Sheet
from sombra.tables import Location, Severity
from sombra.wounds import Wound
from tests.access import world_gunfights
from tests.access.roles import GM, GMS, GRETAS, LOURDESS, OTHER, PLAYER, PLAYING, SPECTATOR
from tests.access.route import Route
from tests.access.world import RATINGS
from tests.access.world_fights import latest_step
from tests.access.world_gunfights import declare, free, gun
from tests.access.world_rolls import SUCCESS
from tests.case.table import prepare
from tests.factories import make_sombra
from tests.images.files import saved, showing
from tests.maps.bank import HALL, SAFE, make_bank
from tests.pace.orders import orders_for
from tests.systems.sombra.gunfights.table import HIT, MISS, SCORES

AT_THE_BANK = GRETAS | {SPECTATOR}
WORDS = {
    "fight_on_a_map": AT_THE_BANK,
    "combatant_in_the_hall": AT_THE_BANK,
    "combatant_under_the_fog": GMS,
    "clue_held_after_a_roll": GMS,
    "secret_vote": PLAYING,
    "draft_with_gear": LOURDESS,
    "drafted_trade": LOURDESS,
}
"""Its secrets, with the roles that read each."""

ROUTES = [
    Route("scene $campaign $bank", get=AT_THE_BANK),
    Route("combat_log $campaign $gunfight_on_a_map", get=AT_THE_BANK),
    Route("scene $campaign $ward", get=PLAYING),
    Route("character $campaign $draft_with_gear", get=LOURDESS),
]


def standing_orders(w):
    orders = orders_for(FightOrders(spend=2, reserve=1), Tactic.RETURN_FIRE, Riding.SHOOTING)
    set_orders(w.by(PLAYER), w.keys["greta"], orders)


def round_taken_back(w):
    """An undo locks a round's declarations, so only a round that is locked already comes back just as it was."""
    fight = w.keys["locked_gunfight"] = world_gunfights.start(w, "El foso")
    declare(w, fight, PLAYER, "gunwoman", 1, _shot_at(w, "gunman"))
    declare(w, fight, GM, "gunman", 1, free("Recarga."))
    gunfights.resolve(w.by(GM, *HIT), fight, Resolve(1))
    undoing.undo(w.by(GM), fight, latest_step(fight))


def robbery(w):
    """A gunfight on a map with fog. One round stands, and the second is locked as the one above is."""
    stands = {"robber": Point(2, 5), "combatant_in_the_hall": Point(5, 2), "combatant_under_the_fog": SAFE.at}
    robber, cashier, watchman = stands
    sheet = Sheet(SCORES | {"resistance": 90}, (gun("Pistola"),))
    _add(w, robber, "La atracadora", PLAYER, sheet)
    for name in cashier, watchman:
        _add(w, name, w.secret(name), None, sheet)
    scene = _open(w, "bank", "El banco", robber, open_to_spectators=True)
    tokens = (Token(w.keys[name], at, hidden=name == watchman) for name, at in stands.items())
    bank = make_bank(w.members[GM], scene, *tokens, has_fog=True, clearings=(HALL,))
    parties = [
        gunfights.Party(Side(new_key(), "La banda", Position()), w.named(robber)),
        gunfights.Party(Side(new_key(), "La casa", Position()), w.named(cashier, watchman)),
    ]
    title = w.secret("fight_on_a_map")
    fight = gunfights.start_gunfight(w.by(GM), scene, title, parties, map_key=bank.map.key)
    w.keys["gunfight_on_a_map"] = fight
    for number, faces in (1, HIT), (2, MISS):
        step = Movement(Pace.HALF_WALK, to=shapes.Point(2, 5 + number))
        declare(w, fight, PLAYER, robber, number, Declaration(_shot_at(w, cashier).actions, step))
        for name in cashier, watchman:
            declare(w, fight, GM, name, number, Declaration())
        gunfights.resolve(w.by(GM, *faces), fight, Resolve(number))
    undoing.undo(w.by(GM), fight, latest_step(fight))


def ward(w):
    """A card is paid off, another awaits an ally, and a third has seen minutes pass and a roll undone."""
    _add(w, "invalid", "El herido", PLAYER, investigative=("Tasación",))
    _add(w, "nurse", "La enfermera", OTHER)
    scene, invalid = _open(w, "ward", "El hospital", "invalid", "nurse"), w.keys["invalid"]

    def dealt(title, *rules):
        adjust(w.by(GM), invalid, SheetEdit(), title, deal=w.card(title, rules=rules))
        return CardRule(invalid, sheet_of(Character.objects.get(key=invalid)).hand[-1].key, 0)

    def move_on(occasion, *faces):
        gm = _reader(w, GM)
        seen = occasions.preview(gm, occasions.in_play(gm), [invalid], occasion).key
        return moving_on.move_on(w.by(GM, *faces), occasion, [invalid], seen, scene)

    use_card(w.by(PLAYER), scene, dealt("Rasguño", when(Pays("health"), Shed())))
    ask_ally(w.by(PLAYER), scene, dealt("Esguince", when(AllyPays("health"), Shed())), w.keys["nurse"])
    dealt("Fiebre", when(TimePasses(24), Shed()), when(Story("Duerme"), Line(Shed(), 6, 6)))
    move_on(Hours(1, 20))
    moving_on.undo(w.by(GM), move_on(Story("Duerme"), 1))
    spend_push(w.by(PLAYER), scene, invalid, Words("Insisto."))
    make_offer(w.by(PLAYER), w.keys["join_prompt"], 1)


def bleeding(w):
    wound = Wound("cut", Location.ABDOMEN, 9, lethal=True, severity=Severity.GRAVE, bleeds_every=1)
    _add(w, "bleeder", "El soplón", PLAYER, Sheet(SCORES | {"resistance": 10}, wounds=(wound,)))
    _open(w, "alley", "El callejón", "bleeder")
    who, rounds = w.named("bleeder"), 100
    seen = passing_time.preview(_reader(w, GM), who, rounds).key
    passing_time.pass_time(w.by(GM), who, rounds, "Nadie viene.", seen)


def searches(w):
    """An ability finds nothing, and a roll waits for the GM to give what it found."""
    w.post(PLAYER, "ward", "", speaker="invalid", additions=[Investigating("Tasación")])
    asked = Prompt.unfiltered.get(kind="investigation", scene__key=w.keys["ward"])
    answering.answer(w.by(GM), AbilityInquiry, asked.key, SILENCE, nothing=True)
    clue = prepare(w.members[GM], w.secret("clue_held_after_a_roll"))
    Lead.unfiltered.create(entry=clue, scene=asked.scene, trait=f"{ByBand.prefix}luck", result="b1")
    luck = [AttachedRoll("luck", Adjustments())]
    for role, scene, roller in (PLAYER, "ward", "invalid"), (GM, "clinic", "orderly"):
        write_post(w.by(role, 6), w.keys[scene], NewPost(SILENCE, w.keys[roller], additions=luck))


def votes(w):
    """A tie is broken, a vote is withdrawn, and a secret one has one of its two ballots."""

    def ask(text, **more):
        return w.post(GM, "ward", "", additions=[NewVote(Question(text, ("Sí", "No"), **more))])

    tied = ask("¿Huimos?")
    cast_vote(w.by(PLAYER), tied, w.keys["invalid"], [0])
    result = cast_vote(w.by(OTHER), tied, w.keys["nurse"], [1])
    break_tie(w.by(GM), Prompt.unfiltered.get(topic=result).key, 0)
    delete_post(w.by(GM), ask("¿Esperamos?"))
    cast_vote(w.by(PLAYER), ask(w.secret("secret_vote"), secret=True), w.keys["invalid"], [1])


def purchase(w):
    invalid = w.keys["invalid"]
    advancement.award(w.by(GM), [invalid], 20)
    spending = Spending(_reader(w, GM), Character.objects.get(key=invalid))
    items = [Item("investigative", "Law", 0, 1, INVESTIGATIVE_COST), Item("free_number", "luck", 40, 2, 1)]
    advancement.approve(w.by(GM), advancement.ask(w.by(PLAYER), invalid, items, spending.version))


def draft_with_gear(w):
    pistol = save_gear(w.by(GM), Weapon, gun("Astra").weapon)
    Weapon.objects.filter(key=pistol).update(offered=True)
    numbers = {SOMBRA: Draft(SCORES, [pistol]).numbers, FREE: {"trade": w.secret("drafted_trade")}}
    profile = Profile(w.secret("draft_with_gear"))
    w.keys["draft_with_gear"] = save_draft(w.by(OTHER), None, profile, numbers, submit=False)


def odds_and_ends(w):
    oppose(w.by(PLAYER, *SUCCESS), w.keys["oppose_prompt"], Effort("sneak"))
    fight = w.keys["cellar_fight"]
    modifiers.rule(
        w.by(GM), fight, modifiers.add(w.by(GM), fight, "Goteras", Ruling(True, 1)), Ruling(True, 2)
    )
    post = w.post(GM, "ward", cleaned(showing(upload(w.by(GM), saved()))))
    edit_post(w.by(GM), post, Words("Sin foto."), version(Post.unfiltered.get(key=post)))
    nudge(w.by(GM), w.named("ballot_prompt"))
    Job.objects.filter(key=w.keys["job"]).update(terms=asdict(BookOptions()))
    new_marks.mark_opened(_reader(w, OTHER))
    recaps.mark_read(_reader(w, OTHER), w.named("told_chapter"))
    Campaign.objects.update(pace_hours=48, days_off=[6])


STEPS = [
    standing_orders,
    round_taken_back,
    robbery,
    ward,
    bleeding,
    searches,
    votes,
    purchase,
    draft_with_gear,
    odds_and_ends,
]


def _add(w, key, name, role, sombra_sheet=None, investigative=()):
    """A character of Sistema Sombra, or with no sheet for it one of the d6 system."""
    numbers, profile = {} if sombra_sheet else {GUMSHOE: RATINGS}, Profile(name, "", investigative)
    w.keys[key] = add_character(w.by(GM), profile, numbers, player=role and w.members[role].key)
    if sombra_sheet:
        make_sombra(w.members[GM], Character.objects.get(key=w.keys[key]), sombra_sheet)


def _open(w, key, title, *cast, **more):
    w.keys[key] = open_scene(w.by(GM), SceneSetup(title, w.named(*cast), **more))
    ChapterScene.objects.filter(
        scene__key=w.keys[key]
    ).delete()  # The open chapter is one that no player has seen.
    return w.keys[key]


def _reader(w, role):
    return Reader(Membership.objects.get(pk=w.members[role].pk))


def _shot_at(w, name):
    return Declaration((Action(Verb.SHOOT, "a", (w.keys[name],)),))
