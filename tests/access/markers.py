"""Every kind of secret, with exactly the roles that read it. `world.py` plants each one."""

from tests.access.roles import ADMINISTRATOR, GMS, GRETAS, LOURDESS, MEMBERS, PLAYER, PLAYING, SPECTATOR

# Planted as the word that `World.secret` makes of the name.
WORDS = {
    "synopsis": MEMBERS,
    "job_file": {PLAYER},
    "off_topic_post": MEMBERS,
    "reply_to_the_spectator": GMS | {SPECTATOR},
    # Characters' tabs.
    "story_tab": MEMBERS,
    "gear_tab": GRETAS,
    "notes_tab": GRETAS,
    "gm-notes_tab": GMS,
    "unlisted_story": GMS,
    # The harbour is open to spectators, and both players are in it.
    "public_post": MEMBERS,
    "public_notes": MEMBERS,
    "public_proposal": MEMBERS,
    "private_post": GRETAS,
    "private_notes": GRETAS,
    "whisper_between_players": PLAYING,
    "post_to_the_gm": LOURDESS,
    "gm_only_post": GMS,
    "gm_only_notes": GMS,
    "gm_only_speaker": GMS,
    "post_to_the_removed": GMS,
    "post_by_the_removed": GMS,
    "edited_away_words": MEMBERS,
    "version_before_widening": GRETAS,
    "version_before_moving": GRETAS,
    "version_of_a_deleted_post": GMS,
    "deleted_words": GMS,
    "around_the_passages": MEMBERS,
    "passage": GRETAS,
    "passage_for_the_gm": GMS,
    "players_passage": LOURDESS,
    "earlier_passage": GRETAS,
    "passage_of_a_deleted_post": GMS,
    "post_of_only_a_passage": GRETAS,
    # Only Greta knows Russian. A player finds the name of any language in the form for a draft.
    "language": MEMBERS,
    "unnamed": PLAYING,
    "said_in_russian": GRETAS,
    "said_in_a_foreign_tongue": GMS,
    # The case file. What the harbour was given, its spectators know too.
    "public_entry": MEMBERS,
    "public_part": MEMBERS,
    "gretas_part": GRETAS,
    "undelivered_part": GMS,
    "notes_on_an_entry": GMS,
    "gretas_entry": GRETAS,
    "undelivered_entry": GMS,
    "gretas_link": GRETAS,
    "gms_link": GMS,
    # Only Greta is in the cellar.
    "hidden_scene_title": GRETAS,
    "hidden_scene_post": GRETAS,
    "hidden_fight_foe": GRETAS,
    "hidden_fight_opening": GRETAS,
    "hidden_fight_modifier": GRETAS,
    "hidden_fight_ruling": GRETAS,
    "planned_intent": GRETAS,
    # No player is in the attic.
    "unplayed_scene_title": GMS,
    "unplayed_scene_post": GMS,
    "post_moved_out_of_reach": GMS,  # Though Greta's player wrote it.
    # Lourdes boards the train late, without the past, and leaves it in the middle of a fight.
    "train_title": PLAYING,
    "post_before_joining": GRETAS,
    "foe_before_joining": GRETAS,
    "post_while_there": PLAYING,
    "foe_while_there": PLAYING,
    "post_after_leaving": GRETAS,
    "modifier_after_leaving": GRETAS,
    "foe_after_leaving": GRETAS,
    # A hazard in the quarry
    "thrown_hazard": MEMBERS,
    "thrown_hazards_description": GMS,
    "thrown_hazards_card": GMS,
    # Votes in the harbour
    "open_vote_question": MEMBERS,
    "open_vote_option": MEMBERS,
    "private_vote_question": GRETAS,
    "private_vote_option": GRETAS,
    "tied_vote_question": LOURDESS,
    "tied_vote_option": LOURDESS,
    # Roll requests
    "earned_text": GRETAS,
    "unearned_text": GMS,
    "earned_sombra_text": GRETAS,
    "unearned_sombra_text": GMS,
    # Rolls in the clinic
    "open_roll_reason": MEMBERS,
    "reason_against_the_unmet": MEMBERS,
    "unmet_opponent": GMS,
    "hidden_roll_reason": GRETAS,
    "gms_hidden_roll_reason": GMS,
    "open_dice_reason": MEMBERS,
    "hidden_dice_reason": GRETAS,
    "blind_dice_reason": GRETAS,
    # Gunfights in the garage, where the two players are on different sides.
    "gunfight_title": MEMBERS,
    "visible_side": MEMBERS,
    "gunfight_proposal": MEMBERS,
    "published_free_action": MEMBERS,
    "players_declaration": GRETAS,
    "rivals_declaration": LOURDESS,
    "gms_declaration": GMS,
    "gms_spare_weapon": GMS,
    "hidden_combatant": GMS,
    "hidden_combatants_weapon": GMS,
    "hidden_side": GMS,
    "hidden_sides_cover": GMS,
    "secret_modifier": GMS,
    "secret_modifiers_reason": GMS,
    "undone_secret_modifier": GMS,
    "reason_for_a_secret_undo": GMS,
    "held_free_action": GMS,
    # Chases on the motorway, where the two players are in different vehicles.
    "chase_title": MEMBERS,
    "vehicle_in_a_chase": MEMBERS,
    "played_stunt": MEMBERS,
    "judged_wish": MEMBERS,
    "players_stunt": GRETAS,
    "players_wish": GRETAS,
    "rivals_wish": LOURDESS,
    "gms_stunt": GMS,
    "gms_riders_weapon": GMS,
    "unsent_words": {PLAYER},
    "unsent_copy": {PLAYER},
    # An imported thread, partly released to Greta.
    "post_released_to_both": PLAYING,
    "released_post": GRETAS,
    "released_roll": GRETAS,
    "unreleased_post": GMS,
    "unreleased_roll": GMS,
    "imported_hidden_roll": GMS,
    "imported_for_the_director": GMS,
    "previewed_post": GMS,
    # Characters
    "public_description": MEMBERS,
    "unlisted_name": GMS,
    "unlisted_description": GMS,
    "draft_name": GRETAS,
    "draft_description": GRETAS,
    "draft_investigative": GRETAS,
    "note_on_the_draft": GRETAS,
    "submitted_name": GRETAS,
    "investigative": GRETAS,
    "held_card_title": GRETAS,
    "held_card_text": GRETAS,
    "ledger_reason": GRETAS,
    "story_trigger": GRETAS,
    "triggered_card": GRETAS,
    "announcement": MEMBERS,
    "carried_weapon": GRETAS,
    "hidden_wound_reason": GMS,
    "gang_name": GMS,
    "gang_weapon": GMS,
    # Decks and foes
    "deck_card_title": GMS,
    "deck_card_text": GMS,
    "shelved_weapon": GMS,
    "shelved_armour": GMS,
    "shelved_cover": GMS,
    "shelved_vehicle": GMS,
    "shelved_template": GMS,
    "shelved_template_description": GMS,
    "unmet_hazard": GMS,
    "unmet_hazard_text": GMS,
    "unmet_foe": GMS,
    "unmet_foe_modifier": GMS,
    "foe_description": GMS,
    "foe_numbers": GMS,
    "undealt_card": GMS,
    "card_instead_of_the_toll": GRETAS,
}

# The world's keys of these names: not even the address of a hidden thing may show.
KEYS = {
    "gretas_entry": GRETAS,
    "undelivered_entry": GMS,
    "cellar": GRETAS,
    "cellar_fight": GRETAS,
    "attic": GMS,
    "private_post": GRETAS,
    "gm_only_post": GMS,
    "deleted_post": GMS,
    "unlisted": GMS,
    "private_image": GRETAS,
    "passage_image": GRETAS,
    "gear_image": GRETAS,
    "gm-notes_image": GMS,
    "hidden_portrait": GMS,
    "cellar_banner": GRETAS,
    "attic_banner": GMS,
    "thug": GMS,
    "draft": GRETAS,
    "hidden_roll": GRETAS,
    "hidden_oppose_prompt": GMS,
    "unmet_oppose_prompt": GMS,
    "spend_prompt": GRETAS,
    "unsent_link": GMS,
    "sniper": GMS,
    "hidden_side": GMS,
    "secret_modifier": GMS,
    "free_action_prompt": GMS,
    "resolve_prompt": GMS,
    "stunt_prompt": GMS,
    "wish_prompt": GMS,
    "driverless_prompt": GMS,
    "drive_on_prompt": GMS,
}

VERBATIM = {
    "41/41": GRETAS,  # Her Stealth pool.
    "difficulty -8461": GMS,  # That of a hazard, which is hidden.
    "margin 846": GMS,  # Greta's against it, less the digit that her cards change.
    "Total 9371": MEMBERS,  # Greta's free rolls: open, hidden and blind.
    "Total 9372": GRETAS,
    "Total 9373": GMS,
    "Total 9374": LOURDESS,  # A hidden one, out of character.
    "needing 7319": GMS,  # The target of a GM's character.
    "needing 6421": GMS,  # That of one who shoots in a gunfight.
    "needing 5287": GMS,  # That of one who drives in a chase.
    "Damage 613": GMS,  # A hit of that gunfight, most of which is hidden.
    "Damage 617": GMS,  # A hit in a round that is held.
    "173 points": GRETAS,  # A hidden wound that she has examined.
    "light wound, 13 points": LOURDESS,  # Hidden from the patient, and examined by Lourdes.
    "light wound, 11 points": GMS,
    "/accounts/reset/": {ADMINISTRATOR},
}


def markers(world):
    """Each text to look for, with its name and its readers."""
    return [
        *((world.marker(name), name, readers) for name, readers in WORDS.items()),
        *((world.keys[name], f"the key of {name}", readers) for name, readers in KEYS.items()),
        *((text, text, readers) for text, readers in VERBATIM.items()),
    ]
