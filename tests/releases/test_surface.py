"""What docs/compatibility.md promises, in literals. A release may add to them, and never change or remove one."""

import inspect
import re
import sys
from importlib import import_module

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import resolve

from rolnegro.hosting import cli, variables
from rolnegro.systems.gumshoe.spreadsheets.card_json import as_data
from tests.hosting.server import ROOT
from tests.systems.gumshoe.spreadsheets.files import TEXT, cards_in

NAMES = {
    "combat": {
        "resolve": "(*, difficulty, spends, dice, absent=0, modifiers=None, pools=None)",
        "odds": "(*, difficulty, spends, absent=0, modifiers=None, pools=None)",
        "Result": "margins totals rewards total victory",
    },
    "sombra": {
        "check": "(*, target, dice, modifier=0, sure_extremes=False)",
        "odds": "(*, target, modifier=0, sure_extremes=False)",
        "opposed": "(first, second, *, modified_sums=False)",
        "Check": "target dice modifier total outcome succeeded shadow high low",
        "Outcome": "CRITICAL SUCCESS LOW_SUCCESS LOW_FAILURE FAILURE FUMBLE",
    },
    "chases": {"gap_shift": "(*, quarry, pursuer)"},
    "rolnegro.dice": {
        "parse": "(text, values=None)",
        "parse_difficulty": "(text, values=None)",
        "Expression": "minimum maximum roll",
        "Roll": "total pools",
        "Difficulty": "is_met",
        "DiceError": "code at params",
    },
}
OUR_COMMANDS = {
    "serve": "[--demo] [--host HOST] [--port PORT]",
    "tick": "",
    "backup": "[file]",
    "restore": "[--replace] file",
    "export": "CAMPAIGN FILE",
    "import": "--gm USERNAME FILE",
    "read-cards": "[--encoding ENCODING] FILE",
    "read-thread": "[--zone ZONE] FILE [FILE ...]",
}
DJANGOS_COMMANDS = {"createsuperuser": [], "changepassword": ["ana"], "check": ["--deploy"]}
VARIABLES = """BACKUPS CAMPAIGNS_PER_ACCOUNT DATA MAIL_FROM MEGABYTES_PER_ACCOUNT
OPEN_SIGNUP PROXIES PUSH_HOSTS S3_ACCESS_KEY S3_BUCKET S3_REGION S3_SECRET_KEY S3_URL
SECRET_KEY SMTP_URL URL WEBHOOK_HOSTS WORKERS"""
ADDRESSES = {
    "/healthz": "healthz",
    "/": "home",
    "/accounts/login/": "account_login",
    "/notifications/": "notifications",
    "/help/": "help",
    "/c/KEY/": "campaign",
    "/c/KEY/panel/": "panel",
    "/c/KEY/scenes/KEY/": "scene",
    "/c/KEY/posts/KEY/": "post",
    "/c/KEY/fights/KEY/": "combat_log",
    "/c/KEY/characters/KEY/": "character",
    "/c/KEY/discord/": "discord",
    "/images/KEY/": "image",
    "/join/TOKEN/": "invitation",
    "/accounts/reset/TOKEN/": "reset_password",
    "/mail/confirm/TOKEN/": "confirm_mail",
    "/mail/stop/TOKEN/": "unsubscribe",
    "/manifest.webmanifest": "manifest",
    "/worker.js": "service_worker",
}
PROMISES = ROOT / "docs/compatibility.md"


def untyped(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([one.replace(annotation=one.empty) for one in parameters]))


def command(name):
    return load_command_class(get_commands()[name], name).create_parser("rolnegro", name)


@pytest.mark.parametrize("package", NAMES)
def test_a_package_exports_these_names_and_no_other(package):
    module = import_module(package)
    assert sorted(module.__all__) == sorted(NAMES[package])
    for name, promised in NAMES[package].items():
        exported = getattr(module, name)
        assert f"`{name}`" in PROMISES.read_text()
        if inspect.isclass(exported):
            assert {*promised.split()} <= {*dir(exported), *inspect.signature(exported).parameters}, name
        else:
            assert untyped(exported) == promised, name


def test_the_help_lists_these_commands_and_no_other(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["rolnegro", "--help"])
    cli.main()
    listed = re.findall(r"^  (\S+)", capsys.readouterr().out, re.MULTILINE)
    assert listed == [*OUR_COMMANDS, *DJANGOS_COMMANDS]
    assert [name for name in listed if f"rolnegro {name}" not in PROMISES.read_text()] == []


def test_each_command_takes_these_arguments():
    for name, arguments in OUR_COMMANDS.items():
        usage = command(name).format_usage().replace("[--skip-checks]", "")  # Django will not hide this one.
        assert usage.split() == f"usage: rolnegro {name} [-h] {arguments}".split()
    for name, arguments in DJANGOS_COMMANDS.items():
        assert command(name).parse_known_args(arguments)[1] == []
    defaults = command("serve").parse_args([])
    assert (defaults.host, defaults.port) == ("127.0.0.1", 8000)
    assert command("read-thread").parse_args(["thread.txt"]).zone == "Europe/Madrid"


def test_these_variables_are_known():
    assert sorted(variables.KNOWN) == [f"ROLNEGRO_{name}" for name in VARIABLES.split()]


def test_these_addresses_lead_where_they_did():
    assert {address: resolve(address).url_name for address in ADDRESSES} == ADDRESSES
    assert [address for address in ADDRESSES if f"`{address}`" not in PROMISES.read_text()] == []


def test_a_card_is_printed_with_these_fields():
    card = as_data(cards_in(TEXT)[0])
    assert " ".join(card) == "title kind severity text modifier affects continuity nonlethal counts_as rules"
    (rule,) = card["rules"]
    (effect,) = rule.pop("effects")
    assert rule == {"when": "receipt", "times": 1, "wait": 0}
    assert effect == {
        "effect": "modify",
        "number": -2,
        "scope": ["physical"],
        "text": "",
        "d6": [1, 6],
        "on_failure": False,
    }
