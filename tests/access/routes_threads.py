"""Only the GM brings a thread in, releases it and mends it."""

from tests.access.roles import GM, GMS, GRETAS
from tests.access.route import Route, page

THREADS = [
    Route("scene $campaign $old_scene", get=GRETAS),
    page("send_thread $campaign", GMS, {"text": "07/03/2024, 21:05\nDirector\n\nLlueve.", "zone": "UTC"}),
    page("preview_thread $campaign $upload", {GM}, {"title": "Antes", "name_0": "director"}),
    page("release_posts $campaign $old_scene", GMS, {"readers": ["$greta"]}),
    page("correct_speaker $campaign $old_post", GMS, {"speaker": "$greta"}),
    page("take_back_import $campaign $old_import", GMS, {"seen": "$old_erasure"}),
]
