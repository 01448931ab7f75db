"""Images, and characters' tabs and portraits."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, PLAYER
from tests.access.route import Route, page, status
from tests.images.files import saved
from tests.systems.gumshoe.spreadsheets.files import Upload

FILE, TEXT = {"file": Upload(saved().read())}, {"text": typed("Texto")}

IMAGES = [
    Route("upload_image $campaign", post=status(200, MEMBERS), form=FILE),
    Route("image $unused_image", get={PLAYER}),
    Route("image $public_image", get=MEMBERS),
    Route("image $private_image", get=GRETAS),
    Route("image $passage_image", get=GRETAS),
    Route("image $image_after_leaving", get=GRETAS),
    Route("image $portrait", get=MEMBERS),
    Route("image $hidden_portrait", get=GMS),
    Route("image $story_image", get=MEMBERS),
    Route("image $notes_image", get=GRETAS),
    Route("image $gm-notes_image", get=GMS),
    Route("image $unlisted_image", get=GMS),
    Route("image $cover", get=MEMBERS),
    Route("image $harbour_banner", get=MEMBERS),
    Route("image $cellar_banner", get=GRETAS),
    Route("image $attic_banner", get=GMS),
    page("campaign_look $campaign", GMS, {"accent": "plum", **FILE}),
    page("scene_banner $campaign $harbour", GMS, FILE),
    page("portrait $campaign $greta", GRETAS, FILE),
    Route("character_tab $campaign $greta description", get=MEMBERS),
    Route("character_tab $campaign $greta story", get=MEMBERS),
    Route("character_tab $campaign $greta gear", get=GRETAS),
    Route("character_tab $campaign $greta notes", get=GRETAS),
    Route("character_tab $campaign $greta gm-notes", get=GMS),
    Route("character_tab $campaign $patient gear", get=GRETAS),
    Route("character_tab $campaign $unlisted description", get=GMS),
    Route("character_tab $campaign $unlisted story", get=GMS),
    page("edit_tab $campaign $patient story", GRETAS, TEXT),
    page("edit_tab $campaign $patient gm-notes", GMS, TEXT),
]
