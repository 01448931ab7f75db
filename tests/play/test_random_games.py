"""Random games through the pages, with treatments, corrections, undos, cast changes and deadlines in between."""

import random
from collections import Counter
from itertools import count
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

import combat.effects
import sombra.effects
from chases.orders import Riding
from combat.card_rules.consequences import Gain, Lose, Trade
from combat.card_rules.rules import when
from combat.card_rules.triggers import RECEIPT, AllyTest, At, Moment, Pays
from combat.cards import Severity
from combat.fight.events import CardDealt, CardTakenBack, RewardGiven, RewardTakenBack
from combat.fight.state import RewardKind
from combat.foes import Threat
from combat.sheets import Fate
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.decks.models import CardKind
from rolnegro.encounters.filters import sentences
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.notes import Ended
from rolnegro.pace.deadlines import awaited_in
from rolnegro.pace.driver import drive
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Roll
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.gunfight.orders import Tactic
from tests.chases.test_no_friendly_fire import ASSAULTS
from tests.factories import by
from tests.pace.moving_time import stopped_clock
from tests.pace.orders import orders_for
from tests.play.random_forms import offers_on
from tests.play.table import GM, Table, text
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable

pytestmark = pytest.mark.django_db

PARTY = ("Greta", "Lourdes", "Fabian")
STEPS, SEEDS = 50, range(3)
MAJOR, MINOR = ("Desgarro hondo", "Puntos", "Cicatriz"), ("Dentellada", "Vendaje")
"""What each of the foe's cards can become, none of which is ever shed. Only they cost Stability."""
FEVER = "Fiebre"


class Game:
    """Makes one move at a time with what the pages offer, and checks everything after each."""

    def __init__(self, table, seed, clock):
        self.table, self.rng, self.clock = table, random.Random(seed), clock
        self.faces, self.tally = {}, Counter()
        self.sheets = {one.pk: (sheet_of(one), unfiltered_sheet(one)) for one in Character.objects.all()}
        self.last = {
            model: model._default_manager.latest("pk").pk for model in (LedgerLine, CombatLogEntry)
        } | {Roll: 0}
        table.configure(pace_hours=24, on_silence=self.rng.choice(["excuse", "play_safe"]))

    def play(self, moves, check, covering):
        """`moves` has the weight of each. It goes on past `STEPS` until all of `covering` has happened."""
        for step in count():
            if step >= STEPS and all(self.tally[one] for one in covering):
                return
            assert step < 5 * STEPS, self.tally
            [move] = self.rng.choices(list(moves), moves.values())
            with self.table.loaded_dice(*self.rng.choices(range(1, self.sides + 1), k=400)):
                move()
            entries = self.new(CombatLogEntry)
            self.sheets_follow_the_ledger()
            self.no_face_changes_unannounced(entries)
            self.everyone_awaited_can_answer()
            check(entries)

    @property
    def sides(self):
        return 6 if Encounter.objects.get().kind == "group_fight" else 10

    def new(self, model):
        rows = list(model._default_manager.filter(pk__gt=self.last[model]).order_by("pk"))
        self.last[model] = rows[-1].pk if rows else self.last[model]
        return rows

    # Moves

    def send(self, who, form, friends=THUGS, **typed):
        """Nobody picks a friend as a target. A question that comes back is answered with yes."""
        client = self.table.client(who)
        avoided = [self.table.keys.get(name) for name in friends] if self.sides == 10 else ()
        response = client.post(form.action, form.at_random(self.rng, avoided) | typed)
        if response.status_code in (200, 409) and (asked := offers_on(response)[0]):
            response = client.post(asked[-1].action, asked[-1].values | asked[-1].buttons[0])
        assert response.status_code in (200, 302, 409, 422), text(response)
        self.tally[resolve(urlsplit(form.action).path).url_name] += response.status_code == 302

    def use(self, who, page, *routes, **typed):
        """Send one of the forms of these routes that the page has, or links to."""

        def wanted(address):
            return address.startswith("/c/") and resolve(urlsplit(address).path).url_name in routes

        forms, links = offers_on(self.table.get(who, *page))
        forms, links = [one for one in forms if wanted(one.action)], list(filter(wanted, links))
        if links and (not forms or self.rng.random() < 0.3):
            forms = offers_on(self.table.client(who).get(self.rng.choice(links), follow=True))[0]
            forms = [one for one in forms if wanted(one.action)]
        if forms:
            self.send(who, self.rng.choice(forms), **typed)

    def answer(self):
        prompts = list(awaited_in(self.table.campaign.pk).order_by("pk"))
        if prompts:
            prompt = self.rng.choice(prompts)
            friends = PARTY if prompt.character and prompt.character.name in PARTY else THUGS
            self.use(self.player_of(prompt), ("prompt", prompt.key), "prompt", friends=friends)

    def player_of(self, prompt):
        return prompt.owed_by.name if prompt.owed_by and prompt.owed_by.player_id else GM

    def direct(self, *routes, **typed):
        self.use(GM, ("direct_encounter", self.table.fight), *routes, **typed)

    def undo(self):
        self.direct("undo", new_dice="on" * (self.rng.random() < 0.1))

    def correct(self):
        self.direct("add_modifier", label="Niebla", value=self.rng.choice([-3, -2, 2, 3]))

    def change_the_cast(self):
        self.table.restage(*(name for name in self.table.keys if self.rng.random() < 0.8))

    def let_a_deadline_pass(self):
        if Encounter.objects.get().paused_at:
            self.direct("pause_encounter")
        self.clock.wait(hours=25)
        self.tally["automatic"] += drive(self.table.campaign.pk, deadlines=True)

    # What always holds

    def sheets_follow_the_ledger(self):
        lines = self.new(LedgerLine)
        for character in Character.objects.all():
            effects = [line.effect for line in lines if line.character_id == character.pk]
            sheet, sombra_sheet = self.sheets[character.pk]
            for effect in effects:
                if isinstance(effect, sombra.effects.Effect):
                    sombra_sheet = sombra.effects.applied(effect, sombra_sheet)
                else:
                    sheet = combat.effects.applied(effect, sheet)
            replayed = (sheet, sombra_sheet)
            assert replayed == (sheet_of(character), unfiltered_sheet(character))
            self.sheets[character.pk] = replayed

    def no_face_changes_unannounced(self, entries):
        player = Reader(self.table.members["Lourdes"])
        for entry in (one for one in entries if one.post and one.post.reach == "everyone"):
            told = " ".join(sentences(entry, entry.encounter.kind, player))
            if "rolled anew" in told or "new dice" in told:
                self.faces.clear()
                self.new(Roll)
        of_the_encounter = {entry.action_id for entry in entries}
        for roll in (one for one in self.new(Roll) if one.action_id in of_the_encounter):
            known = self.faces.get(roll.purpose, [])
            assert roll.faces[: len(known)] == known[: len(roll.faces)], roll.purpose
            self.tally["kept faces"] += bool(known)
            self.faces[roll.purpose] = max(known, roll.faces, key=len)

    def everyone_awaited_can_answer(self):
        for prompt in awaited_in(self.table.campaign.pk).exclude(character__player=None):
            page = self.table.get(self.player_of(prompt), "prompt", prompt.key)
            assert page.status_code == 200, prompt.kind
            assert offers_on(page)[0], prompt.kind


def events_in(entries):
    return [
        event
        for entry in entries
        for event in ENCOUNTER_KINDS[entry.encounter.kind].events.load(entry.events)
    ]


@pytest.fixture
def clock(caplog):
    with stopped_clock() as stopped:
        yield stopped
    assert not [one.exc_text for one in caplog.get_records("call") if one.name == "rolnegro.pace.driver"]


def face_a_foe_whose_cards_change(table):
    def card(title, severity, *rules, kind=CardKind.INJURY):
        return save_card(by(table.members[GM]), CardDraft(title, kind, severity, rules=rules))

    stings, treated = when(RECEIPT, Lose("stability")), AllyTest("first_aid", 3)
    card(FEVER, Severity.MINOR, stings, kind=CardKind.SHOCK)
    card(MAJOR[2], Severity.MINOR)
    card(MAJOR[1], Severity.MINOR, stings, when(At(Moment.INTERVAL), Trade(MAJOR[2])))
    major = card(MAJOR[0], Severity.MAJOR, stings, when(treated, Trade(MAJOR[1]), Gain(FEVER)))
    card(MINOR[1], Severity.MINOR, stings)
    minor = card(
        MINOR[0], Severity.MINOR, when(treated, Trade(MINOR[1])), when(Pays("health"), Trade(MINOR[1]))
    )
    table.foe = save_foe(by(table.members[GM]), FoeDraft("El lobo", Threat(4, 6, 7, 1), [minor], [major]))


def standing_entries():
    entries = list(CombatLogEntry.unfiltered.select_related("undoes").order_by("pk"))
    undone = {one for entry in entries if entry.undoes for one in (entry.action_id, entry.undoes.action_id)}
    return [entry for entry in entries if entry.action_id not in undone]


def cards_dealt_by_the_log():
    """By name and title, less those that it tells were taken back, refunded or cancelled by a rescue."""
    entries, dealt, rescued = standing_entries(), Counter(), {}
    for event in events_in(entries):
        if isinstance(event, CardDealt):
            dealt[event.name, event.card.title] += 1
        elif isinstance(event, CardTakenBack):
            dealt[event.name, event.title] -= 1
        elif isinstance(event, RewardGiven) and event.kind is RewardKind.RESCUE:
            rescued[event.name] = event.subject
        elif isinstance(event, RewardTakenBack):
            rescued.pop(event.name, None)
    if any(isinstance(entry.note, Ended) and entry.note.refunded for entry in entries):
        return Counter()
    return Counter({card: held for card, held in dealt.items() if card[0] not in rescued.values()})


@pytest.mark.parametrize("seed", [0, 2, 3])  # With 1 the fight is won at once, and deals no card to play.
def test_a_group_fight(clock, seed):
    table = Table(PARTY)
    face_a_foe_whose_cards_change(table)
    table.wound("Lourdes", 2)
    table.start()
    game, stability = Game(table, seed, clock), table.sheet("Greta").points("stability")

    def treat():
        for name in PARTY:
            game.use(name, ("own_hands", table.scene), "play_card")

    def move_on():
        game.use(GM, ("move_on", "interval"), "move_on")

    def end():
        game.direct("end_encounter", body="Basta")

    def hands_hold_what_the_log_says(_entries):
        dealt = cards_dealt_by_the_log()
        for name in PARTY:
            hand, sheet = table.hand(name), table.sheet(name)
            for stages in (MAJOR, MINOR):
                assert sum(map(hand.count, stages)) == dealt[name, stages[0]], (name, hand)
            assert hand.count(FEVER) == sum(map(hand.count, MAJOR[1:])), (name, hand)
            if not set(hand) & {*MAJOR, *MINOR}:
                assert (sheet.points("stability"), sheet.fate) == (stability, Fate.IN_PLAY), name

    moves = {game.answer: 10, treat: 4, game.correct: 3, game.undo: 2, game.let_a_deadline_pass: 2}
    game.play(
        moves | {game.change_the_cast: 1, move_on: 1, end: 0.4},
        hands_hold_what_the_log_says,
        ("prompt", "add_modifier", "play_card", "undo", "automatic"),
    )


def play_with_guns(table, seed, clock):
    game, orders = Game(table, seed, clock), orders_for(gunfight=Tactic.CARRY_ON, chase=Riding.SHOOTING)
    for character in Character.objects.exclude(player=None):
        StandingOrders.objects.create(character=character, stored=orders.dump())

    def resolve_it():
        kind = Encounter.objects.get().kind
        page = ("resolve_round", table.fight) if kind == "gunfight" else ("direct_encounter", table.fight)
        forms = offers_on(table.get(GM, *page))[0] if not table.sight.is_over else []
        for form in [one for one in forms if one.action.split("?")[0].endswith(("/round/", "/resolve/"))][:1]:
            game.send(GM, form)

    def treat():
        game.use(GM, ("tend", table.scene), "tend")

    def nobody_attacks_a_friend(entries):
        for event in (getattr(one, "event", one) for one in events_in(entries)):
            if getattr(event, "deed", None) in ASSAULTS and {event.name, event.other} <= table.keys.keys():
                assert (event.name in PARTY) != (event.other in PARTY), event
                game.tally["attacks"] += 1

    moves = {game.answer: 5, resolve_it: 6, game.let_a_deadline_pass: 6, game.undo: 4, game.correct: 1}
    game.play(
        moves | {game.change_the_cast: 1, treat: 1},
        nobody_attacks_a_friend,
        ("attacks", "undo", "kept faces", "automatic"),
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_gunfight(clock, seed):
    table = GunfightTable(PARTY)
    table.start()
    play_with_guns(table, seed, clock)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_chase_with_the_party_in_two_cars(clock, seed):
    table = ChaseTable(PARTY)
    second = {
        "vehicle2": table.saloon,
        "name2": "Fiat",
        "driver2": table.keys["Fabian"],
        "quarry2": "0",
        "gap2": 1,
    }
    table.start(escape=12, **second)
    play_with_guns(table, seed, clock)
