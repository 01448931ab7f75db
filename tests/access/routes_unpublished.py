"""What is unpublished is the GM's alone."""

from tests.access.markup import typed
from tests.access.roles import GMS
from tests.access.route import Route, page

POST = {"body": typed("Amanece."), "speaker": "director", "reach": "everyone"}

UNPUBLISHED = [
    Route("scene $campaign $lighthouse", get=GMS),
    Route("image $lighthouse_banner", get=GMS),
    Route("image $unpublished_image", get=GMS),
    Route("save_unpublished $campaign $harbour", post=GMS, form=POST),
    page("edit_unpublished $campaign $harbour $unpublished_post", GMS, POST),
    Route("discard_unpublished $campaign $harbour $unpublished_post", post=GMS),
    Route("publish $campaign $harbour", post=GMS, form={"posts": "$unpublished_post"}),
    Route("publish $campaign $lighthouse", post=GMS),
    page("discard_scene $campaign $lighthouse", GMS, {}),
]
