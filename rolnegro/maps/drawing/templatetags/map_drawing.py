"""For drawing a map, and for drawing over one. A number in SVG must pass through `svg_number`, `xy` or `through`."""

from django import template

from rolnegro.maps.drawing import paths, words
from rolnegro.maps.drawing.drawing import Drawing
from rolnegro.maps.view import MapView

register = template.Library()
register.filter("svg_number", paths.number)
register.filter(paths.xy)
register.filter(paths.through)
register.filter(paths.around)
register.filter(words.metres)
register.filter("map_in_words", words.in_words)
register.filter("drawing", lambda view: Drawing(view))


@register.simple_tag
def map_id(view: MapView, name: str = "") -> str:
    """The id of a drawing. A page that draws one map twice gives each a `name`."""
    return "-".join(filter(None, ("map", view.post_key or view.map_key, name)))
