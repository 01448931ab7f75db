"""Each way of taking a card back follows what became of it, and stops at the end of a scenario."""

import pytest

from combat.card_rules.consequences import Gain, Leave, Lose, Trade
from combat.card_rules.rules import when
from combat.card_rules.triggers import AllyTest, At, Moment, Pays, TimePasses
from combat.cards import Severity
from combat.foes import Threat
from combat.sheets import Fate
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import LedgerLine, StoredSheet
from rolnegro.decks.models import CardKind
from rolnegro.encounters import history
from rolnegro.encounters.actions.playing import direct
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from rolnegro.systems.sombra.sheets.actions.passing_time import pass_time, preview
from sombra import medicine
from sombra.gunfight.commands import Declare
from sombra.gunfight.declarations import Action, Declaration, Verb
from tests.factories import by
from tests.play.pages import confirming, errors_on, form_on
from tests.play.table import GM, text
from tests.systems.gumshoe.moving_on.test_moving_on import deal, move_on
from tests.systems.gumshoe.moving_on.test_moving_on import undo as undo_occasion
from tests.systems.sombra.gunfights.table import CRITICAL, GRAZE, HIT

ENDED = "The scenario of this fight has ended"


@pytest.fixture
def mauled(table):
    """Greta, who had one Injury, has missed by 2 and holds “Hasta el hueso”. Lourdes has yet to roll."""

    def card(title, *rules, kind=CardKind.INJURY, severity=Severity.MINOR):
        return save_card(by(table.members[GM]), CardDraft(title, kind, severity, rules=rules))

    card("Pesadillas", kind=CardKind.SHOCK)
    festers = when(At(Moment.INTERVAL), Lose("stability", 3), Gain("Pesadillas"))
    card("Catorce puntos", festers, when(TimePasses(1), Leave(dies=True)))
    major = card(
        "Hasta el hueso", when(AllyTest("health", 4), Trade("Catorce puntos")), severity=Severity.MAJOR
    )
    wolf = FoeDraft("El lobo", Threat(3, 4, 5, 0), [card("Dentellada")], [major])
    table.wound("Greta")
    table.start(foe=save_foe(by(table.members[GM]), wolf))
    table.spend(0, 0)
    table.unhurt = table.sheet("Greta")
    table.roll("Greta", 2)
    return table


def ask_for_aid(table):
    card = table.keys["Greta"], table.sheet("Greta").hand[-1].key, 0
    table.do("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])


def treat(table):
    ask_for_aid(table)
    table.answer("Lourdes", "aid", spend=0, dice=[6])
    assert table.hand("Greta") == ["Rasguño", "Catorce puntos"]


def correct(table, value="-2"):
    shown = table.rebuffed(GM, "add_modifier", table.fight, status=200, label="Cojea", value=value)
    table.do(GM, "add_modifier", table.fight, **form_on(shown))
    return text(shown)


def refund(table):
    table.do(GM, "end_encounter", table.fight, costs="refund")


def undo(table):
    offer = table.rebuffed(GM, "undo", table.fight, entry=table.sight.undoable.key, status=200)
    table.do(GM, "undo", table.fight, correct="", **form_on(offer))
    return text(offer)


def as_stored_by_the_first_release():
    def older(value):
        if isinstance(value, dict):
            newer = ("source", "verdicts", "lifted", "passed", "withdrawn")
            return {key: older(one) for key, one in value.items() if key not in newer}
        return [older(one) for one in value] if isinstance(value, list) else value

    for entry in CombatLogEntry.unfiltered.all():
        whole = history.state(entry.encounter, until=entry.sequence)
        CombatLogEntry.unfiltered.filter(pk=entry.pk).update(state=whole, changes=None)
    for model, field in (
        (LedgerLine, "stored_effect"),
        (StoredSheet, "stored"),
        (CombatLogEntry, "state"),
    ):
        for pk, stored in model._default_manager.values_list("pk", field):
            model._default_manager.filter(pk=pk).update(**{field: older(stored)})


def test_an_easier_fight_swaps_a_treated_card_for_the_minor_and_nobody_dies(mauled):
    treat(mauled)
    shown = correct(mauled, "-1")

    assert (mauled.hand("Greta"), mauled.sheet("Greta").fate) == (["Rasguño", "Dentellada"], Fate.IN_PLAY)
    assert "The Total so far is −1. The foe is ahead." in shown
    for page in (shown, mauled.log("Greta")):
        assert "The sheet of Greta is put right: Discards “Catorce puntos”." in page
    assert "Greta no longer takes the card “Hasta el hueso”." in mauled.log("Lourdes")
    assert "put right" not in mauled.log("Lourdes")


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("way", [correct, refund, undo])
def test_every_way_takes_back_its_trades_its_costs_and_the_death_that_it_brought(mauled, way, old):
    treat(mauled)
    for occasion, hours in (("interval", {}), ("time", {"hours": 1})):
        move_on(mauled, occasion, who=[mauled.keys["Greta"]], **hours)
    assert (len(mauled.hand("Greta")), mauled.sheet("Greta").fate) == (3, Fate.DEAD)
    if old:
        as_stored_by_the_first_release()

    way(mauled)
    assert mauled.sheet("Greta") == mauled.unhurt

    for _ in range(2):
        undo_occasion(mauled)
    assert mauled.sheet("Greta") == mauled.unhurt


@pytest.mark.parametrize("way", [correct, refund])
def test_undoing_that_gives_back_what_the_card_had_become(mauled, way):
    treat(mauled)
    move_on(mauled, "interval", who=[mauled.keys["Greta"]])
    festering = mauled.sheet("Greta")
    way(mauled)
    mauled.undo()
    assert {*mauled.sheet("Greta").hand} == {*festering.hand}
    assert mauled.sheet("Greta").pools == festering.pools

    way(mauled)
    assert mauled.sheet("Greta") == mauled.unhurt


def test_an_undo_says_first_what_its_correction_would_do(mauled):
    treat(mauled)
    assert "What a correction would do Greta: Discards “Catorce puntos”" in undo(mauled)


@pytest.mark.parametrize("way", [correct, refund, lambda table: table.undo()])
def test_no_ally_is_left_awaited_for_a_card_that_was_taken_back(mauled, way):
    ask_for_aid(mauled)
    assert mauled.asked("aid") == {"Lourdes"}
    way(mauled)
    assert mauled.asked("aid") == set()


def test_a_card_that_is_dealt_again_owes_nothing_to_the_one_that_was_undone(table):
    bleeds = when(At(Moment.INTERVAL), Lose("health"))
    cut = save_card(
        by(table.members[GM]), CardDraft("Tajo", CardKind.INJURY, Severity.MINOR, rules=(bleeds,))
    )
    table.set_pools("Greta", health=2)
    major = table.campaign.cards.get(title="Desgarro").key
    table.start(foe=save_foe(by(table.members[GM]), FoeDraft("Navaja", Threat(3, 4, 5, 0), [cut], [major])))
    table.spend(0, 0)
    table.roll("Greta", 3)
    move_on(table, "interval", who=[table.keys["Greta"]])
    undo(table)
    table.roll("Greta")
    undo_occasion(table)
    assert (table.hand("Greta"), table.sheet("Greta").points("health")) == (["Tajo"], 2)


def test_undoing_an_interval_follows_the_card_that_it_dealt(table):
    deal(table, "Cicatriz", to=())
    deal(table, "Fiebre", when(Pays("health"), Trade("Cicatriz")), to=())
    deal(table, "Corte", when(At(Moment.INTERVAL), Trade("Fiebre")))
    before = table.sheet("Greta")
    move_on(table, "interval")
    table.do(
        "Greta", "play_card", table.keys["Greta"], table.sheet("Greta").hand[0].key, 0, scene=table.scene
    )
    undo_occasion(table, correct="")
    assert table.sheet("Greta") == before


def test_a_death_in_a_fight_of_the_first_release_can_still_be_corrected(turns):
    turns.wound("Greta", 2)
    turns.close_phase(dice=(1, 4))
    assert turns.sheet("Greta").fate is Fate.DEAD
    as_stored_by_the_first_release()
    correct(turns, "-1")
    assert turns.sheet("Greta").fate is Fate.IN_PLAY


def test_a_refund_claims_no_more_than_it_gave(turns):
    turns.set_pools("Greta", fighting=5)
    refund(turns)
    assert "given back, as far as the sheets still allow" in turns.log("Lourdes")


def test_a_fight_of_a_scenario_that_has_ended_is_settled_until_that_is_undone(mauled):
    mauled.roll("Lourdes", 4)
    entry = mauled.sight.undoable.key
    move_on(mauled, "scenario")

    for route, args, data in (
        ("add_modifier", [], {"label": "Eran dos", "value": "+3"}),
        ("give_direction", ["column"], {"column": "kill"}),
        ("undo", [], {"entry": entry, "correct": ""}),
    ):
        assert ENDED in errors_on(mauled.rebuffed(GM, route, mauled.fight, *args, **data))
    desk = mauled.read(GM, "direct_encounter", mauled.fight)
    assert ENDED in desk
    assert not any(verb in desk for verb in ("Undo the latest step", "Add a modifier"))

    undo_occasion(mauled)
    correct(mauled)
    assert mauled.hand("Greta") == ["Rasguño"]


def test_a_scenario_does_not_end_for_someone_in_the_middle_of_a_fight(mauled):
    page = mauled.get(GM, "move_on", "scenario")
    ticked = form_on(page) | {"who": [mauled.keys["Greta"]]}
    page = mauled.rebuffed(GM, "move_on", "scenario", status=200, **ticked)
    refused = mauled.rebuffed(GM, "move_on", "scenario", **confirming(page))
    assert "Greta is still in the fight against “El lobo”." in errors_on(refused)


@pytest.mark.parametrize("way", [refund, undo])
def test_a_wound_that_has_bled_since_goes_with_the_shot_that_dealt_it(standoff, way):
    thug = standoff.keys["Matón 1"]
    standoff.shoot("Greta", "Matón 1")
    before = standoff.sombra("Matón 1")
    standoff.resolve(HIT)
    gm = standoff.members[GM]
    pass_time(by(gm), [thug], 100, "Un rato", preview(Reader(gm), [thug], 100).key)
    assert standoff.sombra("Matón 1").wounds[0].bled

    way(standoff)
    assert standoff.sombra("Matón 1") == before


def heal_in_another_gunfight(table):
    """Greta grazes a thug, and in a second gunfight Lourdes heals it whole. Gives both gunfights and the wound."""
    first, unhurt = table.fight, table.sombra("Matón 1")
    table.shoot("Greta", "Matón 1")
    table.resolve(GRAZE)
    table.start(
        first_members=[table.keys["Lourdes"], table.keys["Matón 1"]], second_members=[table.keys["Matón 2"]]
    )
    table.declare_for("Matón 1", "Matón 2")
    [wound] = medicine.treatable(table.sombra("Matón 1"), "")
    aid = Declaration((Action(Verb.AID, targets=(table.keys["Matón 1"],)),))
    direct(by(table.members[GM]), table.fight, Declare(1, (table.keys["Lourdes"],), aid))
    table.resolve(CRITICAL)
    assert table.sombra("Matón 1") == unhurt
    return first, table.fight, wound


@pytest.mark.parametrize("way", [refund, undo])
def test_a_wound_that_was_taken_back_stays_away_when_its_healing_is_too(standoff, way):
    *both, _wound = heal_in_another_gunfight(standoff)
    for standoff.fight in both:
        way(standoff)
    assert standoff.sombra("Matón 1").copies() == []


def test_but_comes_back_if_the_refund_was_itself_undone(standoff):
    standoff.fight, second, wound = heal_in_another_gunfight(standoff)
    refund(standoff)
    standoff.undo()
    standoff.fight = second
    standoff.undo()
    assert standoff.sombra("Matón 1").copies() == [(False, wound), (True, wound)]
