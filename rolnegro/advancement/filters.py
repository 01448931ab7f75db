"""Points and purchases, in templates."""

from rolnegro.advancement.wording import word_points, word_purchase
from rolnegro.common.templating import add_filters

add_filters(word_points, word_purchase)
