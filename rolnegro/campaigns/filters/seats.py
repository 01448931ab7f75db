"""How many more players a table takes."""

from rolnegro.campaigns.queries import free_seats
from rolnegro.common.templating import add_filters

add_filters(free_seats)
