"""The free system is on too. Greta has lost some life, and the GM's unlisted character has a trade."""

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import LedgerLine
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template
from rolnegro.systems.free.sheet_templates.actions import change_template
from rolnegro.systems.free.sheets.actions import edit_sheet, move_counter
from rolnegro.systems.free.system import FREE
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER

FIELDS = (
    Field("luck", typed("Suerte"), start="40"),
    Field("life", typed("Vida"), Kind.COUNTER, "12"),
    Field("trade", typed("Oficio"), Kind.TEXT),
    Field("gear", typed("Equipo"), Kind.LIST),
)
TEMPLATE = Template((Section("all", typed("Todo"), FIELDS),))


def free_sheets(w):
    campaign = w.members[GM].campaign
    Campaign.objects.filter(pk=campaign.pk).update(rule_systems=[*campaign.rule_systems, FREE])
    change_template(w.by(GM), lambda _blank: TEMPLATE)
    edit_sheet(w.by(PLAYER), w.keys["greta"], {"gear": ("", w.secret("free_sheet_list"))}, typed("Compras"))
    edit_sheet(w.by(GM), w.keys["unlisted"], {"trade": ("", w.secret("unlisted_free_sheet"))}, typed("Notas"))
    move_counter(w.by(PLAYER), w.keys["greta"], "life", -3, w.secret("reason_for_the_counter"))
    w.keys["counter_change"] = LedgerLine.unfiltered.latest("pk").key
