"""For drawing a map, and for drawing over one."""

from rolnegro.common.templating import add_filters, template_filter
from rolnegro.maps.drawing import paths, words
from rolnegro.maps.drawing.drawing import Drawing
from rolnegro.maps.view import MapView

add_filters(
    paths.xy,
    paths.through,
    paths.around,
    words.metres,
    map_in_words=words.in_words,
    drawing=lambda view: Drawing(view),
)


@template_filter
def map_id(view: MapView, name: str = "") -> str:
    """The id of a drawing. A page that draws one map twice gives each a `name`."""
    return "-".join(filter(None, ("map", view.post_key or view.map_key, name)))
