"""Only the GM keeps the list of languages, or changes who knows one."""

from tests.access.markup import typed
from tests.access.roles import GMS
from tests.access.route import Route, page

LANGUAGES = [
    page("languages $campaign", GMS, {"names": typed("vasco")}),
    Route("rename_language $campaign $russian", post=GMS, form={"name": typed("eslavo")}),
    Route("remove_language $campaign $russian", post=GMS),
    Route("who_knows_languages $campaign", post=GMS, form={"knows": ["$lourdes_knows_russian"]}),
    page("character_languages $campaign $lourdes", GMS, {"knows": ["$lourdes_knows_russian"]}),
]
