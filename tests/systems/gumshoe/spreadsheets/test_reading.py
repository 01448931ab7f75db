import csv
import io
import json
import os
import subprocess
import sys
import unicodedata
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.utils.translation import override

from combat.abilities import AbilityClass
from combat.card_rules.consequences import Modify, Scope, Shed, Trade
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import AllyTest
from combat.cards import Severity
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.files import grids_in
from rolnegro.common.spreadsheets.grids import Unreadable
from rolnegro.common.spreadsheets.limits import MOST_BYTES
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.spreadsheets.columns import LAYOUTS
from rolnegro.systems.gumshoe.spreadsheets.reading import read
from tests.systems.gumshoe.spreadsheets.files import SAMPLE, TEXT, WORDS, cards_in, contents, workbook

ROWS = list(csv.reader(io.StringIO(TEXT)))
PHYSICAL = while_held(Modify(-2, Scope((AbilityClass.PHYSICAL,))))
FOCUS = while_held(Modify(-1, Scope((AbilityClass.FOCUS,))))
FIGHTING = while_held(Modify(-1, Scope(abilities=("fighting",))))
CARDS = [
    CardDraft("Costilla hundida", CardKind.INJURY, Severity.MAJOR, ROWS[1][3], (PHYSICAL,)),
    CardDraft("Ceja abierta", CardKind.INJURY, Severity.MINOR, ROWS[2][3], (FOCUS,), nonlethal=True),
    CardDraft("Pulso traicionero", CardKind.SHOCK, Severity.MINOR, ROWS[3][3], (FIGHTING,), continuity=True),
]


def parted(delimiter, rows=ROWS):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def zipped(content, names=("content.xml",)):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in names:
            archive.writestr(name, content)
    return out.getvalue()


SAVED = {
    "as it is": TEXT,
    "semicolons": "sep=;\n" + parted(";"),
    **{name: parted("\t").encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")},
    "a title and empty rows": "Mis cartas\n\n" + TEXT.replace("\n", "\r,,,\r\r"),
    "loose headers": parted(",", [[folded(cell).upper() for cell in ROWS[0]], *ROWS[1:]]),
    "English": parted(
        ",",
        [["Title", "Kind", "Severity", "Text", "Modifier", "Affects", "Continuity", "Non-lethal"], *ROWS[1:]],
    )
    .replace("Herida,Grave", "INJURY,major")
    .replace("Lucha,sí", "Fighting,TRUE"),
    "loose accents": unicodedata.normalize("NFD", TEXT).replace("-2", "− 2").replace("-1", "-1.0"),
    "scientific numbers": TEXT.replace("-2", "-2.00E+00"),
    "a workbook": workbook(
        [["Notas"]], [["Mazo"], [], ROWS[0], *([*row[:4], float(row[4]), *row[5:]] for row in ROWS[1:])]
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_sample_reads_the_same_however_it_was_saved(how):
    assert cards_in(SAVED[how]) == CARDS


def test_the_sample_from_an_old_mac_reads_the_same_once_its_encoding_is_chosen():
    file = io.BytesIO(parted("\t").encode("mac_roman"))
    assert [card.entry for card in read(grids_in(file, LAYOUTS.values(), "mac_roman"), WORDS).cards] == CARDS


def test_rows_with_no_title_add_rules_and_effects():
    (card,) = cards_in(
        "Título;Tipo;Grado;Modificador;Afecta a;Cuándo;Cuándo: habilidad;Efecto;Efecto: carta;d6 desde;Si falla\n"
        "Corte;Herida;Leve;-1;Lucha\n"
        ";;;;;an ally may try a test;primeros auxilios;shed\n"
        ";;;;;;;trade;Tajo;6;sí\n"
    )
    treated = when(AllyTest("first_aid"), Shed(), Line(Trade("Tajo"), 6, 6, on_failure=True))
    assert card.rules == (FIGHTING, treated)


def test_every_bad_cell_is_named_with_its_fix():
    sheet = (
        "Mazo\n"
        "Title,Kind,Severity,Modifier,Affects,When,When: number,Effect,Effect: number,On failure\n"
        "A,Wound,Minor,1.5,Luck\n"
        "B,Shock,Minor,,Health,time,0,shed\n"
        "\n"
        ",,,,,interval,,shed,3\n"
        "C,Shock,Minor,,,,,shed\n"
        ",,,,,chapter,,die,,yes\n"
        ",Shock,Minor\n"
        "a,Shock,Minor,,,,,,,,stray\n"
        "D,Shock,Minor,,,time,0,shed\n"
    )
    with override("en"):
        problems = contents(sheet).problems
        assert str(problems[0]) == (
            "Row 3, column “Kind”. It says “Wound”. Write one of these: Injury, Shock, Injury and Shock."
        )
    assert [(one.row, one.column, one.value) for one in problems] == [
        (3, "Kind", "Wound"),
        (3, "Affects", "Luck"),
        (3, "Modifier", "1.5"),
        (4, "Modifier", ""),
        (6, "Effect: number", "3"),
        (7, "When", ""),
        (8, "On failure", "yes"),
        (9, "Title", ""),
        (10, "K", "stray"),
        (10, "Title", "a"),
        (11, "When: number", "0"),
    ]


def test_headers_that_are_missing_repeated_or_unknown_are_told():
    with override("en"):
        problems = contents("Title,Kind,Tipo\nA,Shock,Shock").problems
        notes = contents("Title,Kind,Severity,Mood\nA,Shock,Minor,grim").notes
        assert problems[0].found == "The sheet has no such column."
    assert [(one.column, one.value) for one in problems] == [("Severity", ""), ("C", "Tipo")]
    assert notes == ["The column “Mood” is not known, and is skipped."]


def test_a_formula_in_a_workbook_is_its_own_text():
    assert cards_in(workbook([ROWS[0][:4], ["A", "Herida", "Leve", "=1+1"]]))[0].text == "=1+1"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: bytes(range(256)), "not a CSV or XLSX"),
        (lambda: zipped("a letter"), "not a CSV or XLSX"),
        (lambda: SAVED["a workbook"][:900], "not a CSV or XLSX"),
        (lambda: b"\xd0\xcf\x11\xe0", "old Office"),
        (lambda: "Dear diary, it rained.", "no headers"),
        (lambda: TEXT.splitlines()[0], "no rows"),
        (lambda: TEXT.replace('más."', "más."), "Row 2 has a cell with unpaired"),
        (lambda: bytes(MOST_BYTES + 1), "20 MB to a file"),
        (lambda: zipped(bytes(MOST_BYTES + 1)), "unpacks to more than 20 MB"),
        (lambda: zipped("", [str(number).zfill(65_000) for number in range(17)]), "too many parts"),
    ],
)
def test_what_is_no_sheet_is_refused_by_its_cause(make, cause):
    with override("en"), pytest.raises(Unreadable, match=cause):
        contents(make())


def test_the_command_prints_the_cards_with_no_database(capsys):
    call_command("read-cards", SAMPLE)
    printed = json.loads(capsys.readouterr().out)
    assert [(one["title"], one["kind"], one["modifier"], one["affects"]) for one in printed] == [
        ("Costilla hundida", "injury", -2, ["physical"]),
        ("Ceja abierta", "injury", -1, ["focus"]),
        ("Pulso traicionero", "shock", -1, ["fighting"]),
    ]
    assert printed[0]["rules"][0]["effects"][0]["effect"] == "modify"


def test_the_command_prints_json_whatever_the_terminal_can_show(tmp_path):
    (tmp_path / "cards.csv").write_text("Título,Tipo,Gravedad,Texto\nMano,Herida,Leve,−1 al pulso", "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "manage.py", "read-cards", tmp_path / "cards.csv"]
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert json.loads(printed)[0]["text"] == "−1 al pulso"


def test_the_command_fails_on_a_loop_and_on_a_missing_file(tmp_path):
    file = tmp_path / "cards.csv"
    with pytest.raises(CommandError, match=r"cards\.csv"):
        call_command("read-cards", file)
    file.write_text("title,kind,severity,when,effect,effect card\nA,shock,minor,chapter,trade,a")
    with pytest.raises(CommandError, match="A → A"):
        call_command("read-cards", file)
