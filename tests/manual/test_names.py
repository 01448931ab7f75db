"""The commands, variables, make targets, buttons and help topics that the manual names are real."""

import re
import shlex
from itertools import product

import polib
import pytest
from django.core.management import CommandError, get_commands, load_command_class

from rolnegro.hosting import variables
from tests.manual.pages import DOCS, PAGES, ROOT, code, text

CODE = "\n".join(one for page in PAGES for one in code(page))
VALUES = {"PORT": "8000"}
ABOUT_THE_SCREENS = [
    *DOCS.glob("players/*.md"),
    *DOCS.glob("gms/*.md"),
    DOCS / "hosts/accounts.md",
    *(DOCS / f"reference/{name}.md" for name in ("deadlines", "secrets")),
]


def prose(page):
    return " ".join(text(page).split())


def spelled_out(usage):
    """With and without each [optional part]."""
    parts = re.split(r"\[(.+?)\]", usage)
    for chosen in product(*[(part, "") if index % 2 else (part,) for index, part in enumerate(parts)]):
        yield [VALUES.get(word, word) for word in shlex.split("".join(chosen), comments=True)]


def parse(name, *arguments):
    load_command_class(get_commands()[name], name).create_parser("rolnegro", name).parse_args(arguments)


def test_every_command_is_accepted_by_its_parser():
    lines = re.sub(r"\w+=\S+", "", CODE)
    # The service's user and its folder are called rolnegro too.
    commands = set(re.findall(r"\b(?:rolnegro|rolnegro-admin|manage\.py) (?!rolnegro)([a-z].*)", lines))
    assert "restore FILE [--replace]" in commands
    for usage in commands:
        for name, *arguments in spelled_out(usage):
            assert name in get_commands(), usage
            # A name alone only mentions the command.
            if arguments:
                parse(name, *arguments)


def test_a_wrong_flag_would_be_noticed():
    with pytest.raises(CommandError, match="--overwrite"):
        parse("restore", "FILE", "--overwrite")


def test_every_variable_is_read():
    sources = "".join(
        text(ROOT / "tests" / name) for name in ("settings.py", "conftest.py", "browser/people.py")
    )
    real = {*variables.KNOWN, *re.findall(r"ROLNEGRO_TEST_\w+", sources)}
    named = set(re.findall(r"ROLNEGRO_\w*[A-Z]\b", CODE))
    assert "ROLNEGRO_URL" in named
    assert named - real == set()


def test_every_make_target_exists():
    named = set(re.findall(r"\bmake ([a-z-]+)", CODE))
    assert "run" in named
    assert named - set(re.findall(r"^([a-z-]+):", text(ROOT / "Makefile"), re.MULTILINE)) == set()


def test_what_is_bold_for_players_and_gms_is_on_the_site():
    catalogue = polib.mofile(str(ROOT / "rolnegro/locale/es/LC_MESSAGES/django.mo"))
    labels = {re.sub(r":? %\(\w+\)s$", "", entry.msgid) for entry in catalogue}
    bold = [
        (page.name, label)
        for page in ABOUT_THE_SCREENS
        for path in re.findall(r"\*\*(.+?)\*\*", prose(page))
        for label in path.split(" → ")
    ]
    assert bold
    assert [(page, label) for page, label in bold if label not in labels] == []


def test_every_help_topic_named_is_in_the_help():
    titles = {text(topic).partition("\n")[0] for topic in ROOT.glob("rolnegro/**/help/en/*.md")}
    named = {f"# {title}" for page in PAGES for title in re.findall(r"help topic \*(.+?)\*", prose(page))}
    assert named
    assert named - titles == set()
