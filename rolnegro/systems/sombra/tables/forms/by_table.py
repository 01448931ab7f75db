"""The form for each of a campaign's Sistema Sombra tables."""

from rolnegro.systems.sombra.tables.actions.tables import Table
from rolnegro.systems.sombra.tables.forms.hits import DamageForm, LocationForm, SeverityForm
from rolnegro.systems.sombra.tables.forms.rows import TableForm
from rolnegro.systems.sombra.tables.forms.values import HouseForm, OptionsForm

FORMS: dict[Table, type[TableForm]] = {
    Table.LOCATION: LocationForm,
    Table.DAMAGE: DamageForm,
    Table.SEVERITY: SeverityForm,
    Table.HOUSE: HouseForm,
    Table.OPTIONS: OptionsForm,
}
