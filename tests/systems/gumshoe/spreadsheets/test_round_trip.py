import csv
import io
import unicodedata
from dataclasses import replace

import pytest
from django.utils.translation import override
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from combat.abilities import AbilityClass
from combat.card_rules.checks import Flaw, check_card
from combat.card_rules.consequences import PUSHES, LoseEach, Modify, Scope, Shed
from combat.card_rules.measures import Condition, Counted, Measure
from combat.card_rules.rules import Line, Rule, when, while_held
from combat.card_rules.triggers import RECEIPT, Story
from combat.card_rules.triggers import Test as CanFail
from combat.cards import Card, Severity
from combat.foes import Threat
from combat.sheets import Named
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets import csv_files, xlsx_files
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS, Blank
from rolnegro.systems.gumshoe.spreadsheets.columns import CARDS
from rolnegro.systems.gumshoe.spreadsheets.entries import SLOTS, FoeEntry, HazardEntry
from rolnegro.systems.gumshoe.spreadsheets.reading import read
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.spreadsheets.writing import tables
from tests.systems.gumshoe.spreadsheets.files import DEFAULTS, grids

# Names that could be taken for a class, for a list, for Pushes or for a formula.
AWKWARD = ["Presencia", "Tiro, arco", "Impulsos", "=Ojo y oído"]
ABILITIES = [*DEFAULTS, *(Ability(f"own{n}", AbilityClass.FOCUS, name) for n, name in enumerate(AWKWARD))]
WORDS = Vocabulary(ABILITIES)


def texts(alphabet):
    pieces = st.lists(st.sampled_from([*alphabet, "_x000A_"]), min_size=1, max_size=6)
    return pieces.map(lambda parts: unicodedata.normalize("NFC", "".join(parts)).strip()).filter(bool)


def some(strategy, least=0, most=3, **more):
    return st.lists(strategy, min_size=least, max_size=most, **more).map(tuple)


names = texts("añ1 =+-@'\",;|\t«🎲")
prose = st.just("") | texts("añ1 =+-@'\",;\t\n\x0b<&")
keys = st.sampled_from([one.key for one in ABILITIES])
scopes = st.builds(Scope, some(st.sampled_from(AbilityClass), unique=True), some(keys, unique=True))
numbers = st.integers(1, 20)
signed = numbers | st.integers(-20, -1)
counts = [Measure(one) for one in Counted if one not in (Counted.TITLED, Counted.POOL)]
picked = st.sampled_from([one for one in counts if one.counted.is_of_cards]) | st.builds(
    Measure, st.just(Counted.TITLED), names
)
measures = (
    picked | st.sampled_from(counts) | st.builds(Measure, st.just(Counted.POOL), keys | st.just(PUSHES))
)
conditions = st.builds(Condition, measures, st.integers(0, 3), st.none() | st.integers(0, 5))
BLANKS = {
    Blank.CARDS: picked,
    Blank.KINDS: names,
    Blank.PRICE_POOL: keys | st.just(PUSHES),
    Blank.PRICE: numbers,
    Blank.SCOPE: scopes,
    Blank.ABILITY: keys,
    Blank.POOL: keys | st.just(PUSHES),
    Blank.NUMBER: numbers,
    Blank.TEXT: names,
    Blank.CARD: names,
}


def filled(parts):
    return st.one_of(
        st.fixed_dictionaries({blank: BLANKS[blank] for blank in part.blanks}).map(part.filled)
        for part in parts.values()
    )


triggers, consequences = filled(TRIGGERS), filled(CONSEQUENCES)
faces = st.just((1, 6)) | some(st.integers(1, 6), 2, 2).map(sorted)


@st.composite
def rules(draw):
    trigger = draw(triggers)
    lines = tuple(
        Line(what, *draw(faces), on_failure=isinstance(trigger, CanFail) and draw(st.booleans()))
        for what in draw(some(consequences, least=1))
    )
    counting = [
        replace(one, only_if=draw(st.none() | conditions), per=draw(st.none() | measures)) for one in lines
    ]
    lines = tuple(
        next(one for one in (*tries, Line(LoseEach())) if is_playable(Rule(trigger, (one,))))
        for tries in zip(counting, lines, strict=True)
    )
    if getattr(trigger, "moment", None) is RECEIPT.moment:
        return Rule(trigger, lines)
    rule = Rule(trigger, lines, draw(numbers), draw(st.integers(0, 20)), draw(st.none() | measures))
    return next(filter(is_playable, (rule, replace(rule, plus=None))), replace(rule, plus=None, times=1))


def is_playable(rule):
    try:
        check_card(Card("", (), Severity.MINOR, rules=(rule,)), WORDS.abilities.labels)
    except Flaw:
        return False
    return True


flags = st.booleans()
held = st.builds(Modify, signed, scopes).map(while_held)
cards = st.builds(
    CardDraft,
    *(names, st.sampled_from(CardKind), st.sampled_from(Severity), prose),
    *(some(rules() | held), st.integers(1, 2), flags, flags),
)
slots = st.dictionaries(st.sampled_from(list(SLOTS)), names)
threats = st.builds(Threat, numbers, numbers, numbers, st.integers(0, 20))
foes = st.builds(
    FoeEntry, names, threats, slots, prose, names, flags, flags, some(st.builds(Named, names, signed))
)
hazards = st.builds(HazardEntry, names, keys, st.integers(3, 8), slots, prose)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(
    some(cards, least=1, unique_by=lambda card: folded(card.title)),
    some(foes, most=2),
    some(hazards, most=2),
    st.sampled_from(["es", "en"]),
    st.sampled_from(",;"),
)
def test_what_goes_out_comes_in_the_same(cards, foes, hazards, language, delimiter):
    with override(language):
        written = tables(cards, foes, hazards, WORDS)
    as_csv = [grid for table in written.values() for grid in grids(csv_files.write(table, delimiter))]
    as_xlsx = grids(xlsx_files.write({layout.code: table for layout, table in written.items()}))
    for found in (read(as_csv, WORDS), read(as_xlsx, WORDS)):
        assert (found.problems, found.notes) == ([], [])
        entries = [tuple(one.entry for one in part) for part in (found.cards, found.foes, found.hazards)]
        assert entries == [cards, foes, hazards]


@pytest.mark.parametrize("title", ["-", "–", "—", '"-"', '"-', '""-""'])
def test_a_card_titled_with_a_dash_keeps_its_slot(title):
    foe = FoeEntry("Dog", Threat(2, 3, 4, 1), {"minor_injury": title})
    hazard = HazardEntry("Fall", "health", 4, {"major_shock": title})
    written = tables([], [foe], [hazard], WORDS)
    found = read([grid for table in written.values() for grid in grids(csv_files.write(table, ","))], WORDS)
    assert [one.entry for one in (*found.foes, *found.hazards)] == [foe, hazard]


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_two_labels_of_a_list_read_alike(language):
    with override(language):
        for words in (WORDS.triggers, WORDS.consequences):
            assert [words.read(str(label)) for label in words.labels.values()] == list(words.labels)


def test_a_plain_modifier_takes_the_simple_columns_and_no_text_is_a_formula():
    rules = (while_held(Modify(-2, Scope((AbilityClass.PHYSICAL,)))), when(Story("@casa"), Shed()))
    with override("es"):
        table = tables([CardDraft("=1+1", CardKind.INJURY, Severity.MAJOR, "-2", rules)], [], [], WORDS)[
            CARDS
        ]
    header, row = csv.reader(io.StringIO(csv_files.write(table, ",").decode("utf-8-sig")))
    assert header[:6] == ["Título", "Tipo", "Gravedad", "Texto", "Modificador", "Afecta a"]
    assert row[:6] == ["'=1+1", "Herida", "Grave", "'-2", "-2", "Físicas"]
    assert "'@casa" in row
    sheet = load_workbook(io.BytesIO(xlsx_files.write({"Cartas": table}))).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "E2")] == [("=1+1", "s"), (-2, "n")]
