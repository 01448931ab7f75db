"""A campaign in mid-play, built through the real actions, with a marker in every secret and markup in every text."""

import sys

from django.test import override_settings

from combat.abilities import AbilityClass
from combat.ability_tests import AbilityTest
from combat.card_rules.consequences import Modify, Shed
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import Pays
from combat.cards import Severity
from combat.foes import Threat
from combat.sheet_edits import SheetEdit
from combat.sheets import Named
from rolnegro.accounts.actions import issue_reset_link
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.models import Invitation, Role
from rolnegro.characters.actions import drafting
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.models import Character, Reach
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.decks.models import CardKind
from rolnegro.members.actions import seating
from rolnegro.members.actions.inviting import invite
from rolnegro.scenes.actions.setting_up import SceneSetup, change_setup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.abilities.actions import add_ability
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test, roll_test
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from rolnegro.systems.gumshoe.hazards.actions import HazardDraft, save_hazard
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE
from tests.access import (
    world_advancement,
    world_alerts,
    world_amendments,
    world_case,
    world_catalogue,
    world_chapters,
    world_chases,
    world_dice,
    world_drafts,
    world_fights,
    world_free_rolls,
    world_free_sheets,
    world_gear,
    world_gunfights,
    world_images,
    world_inquiry,
    world_jobs,
    world_joining,
    world_languages,
    world_maps,
    world_mentions,
    world_passages,
    world_plans,
    world_requests,
    world_rolls,
    world_sheets,
    world_story,
    world_tests,
    world_theories,
    world_threads,
    world_turns,
    world_unpublished,
    world_votes,
)
from tests.access.markup import typed
from tests.access.roles import ADMINISTRATOR, GM, OTHER, OUTSIDER, PLAYER, REMOVED, RIVAL, SPECTATOR
from tests.factories import MemberFactory, UserFactory, by

RATINGS = {"fighting": 6, "athletics": 4, "health": 4, "stability": 4}


class World:
    """`keys` has everything that an address or a form can name."""

    def __init__(self):
        self.users, self.members, self.keys = {}, {}, {}
        with override_settings(WRITES_PER_MINUTE=sys.maxsize):  # Its GM plays it all in a minute.
            for build in STEPS:
                build(self)

    @staticmethod
    def marker(name):
        return f"[{name}]"

    def secret(self, name):
        return typed(self.marker(name))

    def by(self, role, *faces):
        return by(self.members[role], *faces)

    def named(self, *names):
        return [self.keys[name] for name in names]

    def post(self, role, scene, body, notes="", *, speaker="", to=None, **more):
        """With `to`, only those characters read it: none means the GM alone."""
        reach = Reach.EVERYONE if to is None else Reach.NAMED if to else Reach.GM
        speaker, recipients = speaker and self.keys[speaker], self.named(*to or ())
        draft = NewPost(Words(body, notes), speaker, reach=reach, recipients=recipients, **more)
        return write_post(self.by(role), self.keys[scene], draft)

    def card(self, title, severity=Severity.MINOR, **more):
        return save_card(self.by(GM), CardDraft(title, CardKind.INJURY, severity, **more))

    def foe(self, name, minor=None, toll=1, **more):
        slots = [minor or self.keys["minor"]], [self.keys["major"]]
        return save_foe(self.by(GM), FoeDraft(name, Threat(3, 4, 5, toll), *slots, **more))

    def prompt(self, topic, kind, character):
        asked = Prompt.unfiltered.filter(topic=topic, kind=kind, closed_by=None)
        return asked.get(character__key=self.keys[character]).key


def people(w):
    w.users = {
        role: UserFactory(username=role) for role in (GM, PLAYER, OTHER, SPECTATOR, REMOVED, OUTSIDER, RIVAL)
    }
    w.users[ADMINISTRATOR] = UserFactory(username=ADMINISTRATOR, is_superuser=True, is_staff=True)
    gm = w.members[GM] = found_campaign(w.users[GM], new_key(), typed("Niebla"), w.secret("synopsis"))
    for role in (PLAYER, OTHER, SPECTATOR, REMOVED):
        seat = Role.SPECTATOR if role == SPECTATOR else Role.PLAYER
        w.members[role] = MemberFactory(campaign=gm.campaign, user=w.users[role], role=seat)
    MemberFactory(campaign=gm.campaign, role=Role.GM)  # So that the first GM is free to leave.
    w.members[RIVAL] = found_campaign(w.users[RIVAL], new_key(), "Otra mesa", "")

    sent, unsent = (Invitation.objects.get(key=invite(w.by(GM), Role.PLAYER)) for _ in range(2))
    forgetful = UserFactory()
    w.keys |= {
        "campaign": gm.campaign.key,
        "seat": w.members[OTHER].key,
        "invitation": sent.key,
        "sent_link": sent.token,
        "unsent_link": unsent.token,
        "account": forgetful.key,
        "dormant_account": UserFactory(is_active=False).key,
        "reset_link": issue_reset_link(forgetful, by=w.users[ADMINISTRATOR]),
        "ability": add_ability(w.by(GM), typed("Tango"), AbilityClass.PHYSICAL),
    }
    issue_reset_link(w.users[PLAYER], by=w.users[ADMINISTRATOR])


def decks(w):
    w.keys["minor"] = w.card(typed("Mordisco"), text=typed("Duele."), rules=(while_held(Modify(-1)),))
    w.keys["major"] = w.card(w.secret("undealt_card"), Severity.MAJOR)
    w.keys["card"] = w.card(w.secret("deck_card_title"), text=w.secret("deck_card_text"))
    w.keys["foe"] = w.foe(
        w.secret("unmet_foe"), suggested_modifiers=(Named(w.secret("unmet_foe_modifier"), 1),)
    )
    slots = [w.keys["minor"]], [w.keys["major"]]
    hazard = HazardDraft(w.secret("unmet_hazard"), "athletics", 4, *slots, w.secret("unmet_hazard_text"))
    w.keys["listed_hazard"] = save_hazard(w.by(GM), hazard)


def characters(w):
    def add(profile, role=None, **ratings):
        return add_character(
            w.by(GM), profile, {GUMSHOE: RATINGS | ratings}, player=role and w.members[role].key
        )

    greta = Profile(typed("Greta"), w.secret("public_description"), (w.secret("investigative"),))
    w.keys["greta"] = add(greta, PLAYER, stealth=41, **{w.keys["ability"]: 2})
    w.keys["lourdes"] = add(Profile(typed("Lourdes")), OTHER)
    w.keys["fabian"] = add(Profile(typed("Fabian")), REMOVED)
    w.keys["unlisted"] = add(Profile(w.secret("unlisted_name"), w.secret("unlisted_description")))


def drafts(w):
    returned = Profile(
        w.secret("draft_name"), w.secret("draft_description"), (w.secret("draft_investigative"),)
    )
    for name, profile in {"draft": returned, "submitted": Profile(w.secret("submitted_name"))}.items():
        w.keys[name] = drafting.save_draft(w.by(PLAYER), None, profile, {GUMSHOE: RATINGS}, submit=True)
        w.keys[f"{name}_revision"] = Character.objects.get(key=w.keys[name]).revision
    drafting.return_draft(w.by(GM), *w.named("draft", "draft_revision"), w.secret("note_on_the_draft"))


def harbour(w):
    w.keys["off_topic"] = w.members[GM].campaign.scenes.latest("pk").key
    w.post(OTHER, "off_topic", w.secret("off_topic_post"))
    asked = w.post(SPECTATOR, "off_topic", typed("¿Hay sitio?"), to=[])
    w.keys["spectator"] = w.members[SPECTATOR].key
    w.post(GM, "off_topic", w.secret("reply_to_the_spectator"), to=["spectator"], sources=[asked])

    cast = w.named("greta", "lourdes", "fabian", "unlisted")
    w.keys["harbour"] = open_scene(w.by(GM), SceneSetup(typed("El puerto"), cast, open_to_spectators=True))
    w.keys["public_post"] = w.post(GM, "harbour", w.secret("public_post"), w.secret("public_notes"))
    w.keys["private_post"] = w.post(
        GM, "harbour", w.secret("private_post"), w.secret("private_notes"), to=["greta"]
    )
    w.post(PLAYER, "harbour", w.secret("whisper_between_players"), speaker="greta", to=["lourdes"])
    w.post(OTHER, "harbour", w.secret("post_to_the_gm"), speaker="lourdes", to=[])
    w.post(GM, "harbour", w.secret("post_to_the_removed"), to=["fabian"])
    w.post(REMOVED, "harbour", w.secret("post_by_the_removed"), speaker="fabian", to=[])
    w.post(GM, "harbour", typed("Buenas noches."), new_speaker=typed("El sereno"))

    test = AbilityTest(w.keys["ability"], 4)
    roll_test(w.by(PLAYER, 4), *w.named("harbour", "greta"), test, 1, Words(typed("Bailo.")))
    w.keys["test"] = ask_for_test(w.by(GM), w.keys["harbour"], w.named("greta"), test, Words(typed("Otra.")))
    w.keys["test_prompt"] = w.prompt(w.keys["test"], "test", "greta")


def hidden_scenes(w):
    cellar = SceneSetup(w.secret("hidden_scene_title"), w.named("greta"))
    w.keys["cellar"] = open_scene(w.by(GM), cellar, Words(w.secret("hidden_scene_post")))
    attic = SceneSetup(w.secret("unplayed_scene_title"), w.named("unlisted"))
    w.keys["attic"] = open_scene(w.by(GM), attic, Words(w.secret("unplayed_scene_post")))


def train(w):
    def cast(*names):
        change_setup(w.by(GM), w.keys["train"], SceneSetup(title, w.named(*names)), with_the_past=False)

    title = w.secret("train_title")
    w.keys["train"] = open_scene(
        w.by(GM), SceneSetup(title, w.named("greta")), Words(w.secret("post_before_joining"))
    )
    world_fights.before_joining(w)
    cast("greta", "lourdes")
    w.post(GM, "train", w.secret("post_while_there"))
    world_fights.while_there(w)
    w.keys["train_test"] = ask_for_test(w.by(GM), w.keys["train"], w.named("greta"), AbilityTest("health", 4))
    cast("greta")
    w.keys["post_after_leaving"] = w.post(GM, "train", w.secret("post_after_leaving"))
    world_fights.after_leaving(w)


def last_words(w):
    """A roll names the cards that modify it, so this one is dealt after the rolls. The latest post is a secret."""
    way_out = when(Pays("health"), Shed())
    card = w.card(
        w.secret("held_card_title"), text=w.secret("held_card_text"), rules=(while_held(Modify(-1)), way_out)
    )
    adjust(w.by(GM), w.keys["greta"], SheetEdit(), w.secret("ledger_reason"), deal=card)
    w.keys["held_card"] = sheet_of(Character.objects.get(key=w.keys["greta"])).hand[-1].key
    words = w.secret("gm_only_post"), w.secret("gm_only_notes")
    w.keys["gm_only_post"] = w.post(GM, "harbour", *words, to=[], new_speaker=w.secret("gm_only_speaker"))
    seating.remove(w.by(GM), w.members[REMOVED].key, revoke_links=False)


STEPS = [
    people,
    decks,
    world_catalogue.catalogue,
    characters,
    world_sheets.sheets,
    world_free_sheets.free_sheets,
    drafts,
    world_languages.languages,
    harbour,
    hidden_scenes,
    world_amendments.amendments,
    train,
    world_images.images,
    world_passages.passages,
    world_languages.spoken,
    world_unpublished.unpublished,
    world_case.case,
    world_mentions.mentions,
    world_theories.theories,
    *world_fights.STEPS,
    world_plans.planned,
    world_rolls.clinic,
    world_gear.armoury,
    world_dice.free_rolls,
    world_tests.quarry,
    world_requests.requests,
    world_free_rolls.field_rolls,
    world_votes.votes,
    world_maps.maps,
    world_inquiry.inquiry,
    *world_gunfights.STEPS,
    *world_chases.STEPS,
    world_turns.turns,
    world_story.story,
    world_chapters.chapters,
    world_advancement.advancement,
    world_drafts.unsent,
    world_threads.threads,
    world_jobs.finished_job,
    world_joining.pitch,
    last_words,
    world_alerts.alerts,
]
