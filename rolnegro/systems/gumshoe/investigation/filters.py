from rolnegro.common.templating import add_filters
from rolnegro.systems.gumshoe.investigation.names import shown

add_filters(investigative_name=shown)
