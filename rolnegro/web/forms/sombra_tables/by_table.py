"""The form for each of a campaign's Sistema Sombra tables."""

from rolnegro.campaigns.actions.sombra_tables import Table
from rolnegro.web.forms.sombra_tables.hits import DamageForm, LocationForm, SeverityForm
from rolnegro.web.forms.sombra_tables.rows import TableForm
from rolnegro.web.forms.sombra_tables.values import HouseForm, OptionsForm

FORMS: dict[Table, type[TableForm]] = {
    Table.LOCATION: LocationForm,
    Table.DAMAGE: DamageForm,
    Table.SEVERITY: SeverityForm,
    Table.HOUSE: HouseForm,
    Table.OPTIONS: OptionsForm,
}
