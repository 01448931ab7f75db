"""Builds the sample campaign in an empty database, by playing its story through the site's own actions."""

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import translation

from rolnegro.accounts.models import User
from rolnegro.campaign_setup.actions.configuring import Configuration, configure
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.models import Membership
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.actions.tabs import write_tab
from rolnegro.characters.models import Tab
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.demo import story
from rolnegro.demo.clock import StoryClock
from rolnegro.demo.people import Person
from rolnegro.demo.story.cast import DIRECTOR, EVERYONE
from rolnegro.demo.table import DemoTable, unwrapped
from rolnegro.members.actions.inviting import invite, join, revoke
from rolnegro.pace.driver import drive
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.systems.sombra.catalogue.starter.people import ORDINARY
from rolnegro.systems.sombra.system import SOMBRA
from sombra.traits import ATTRIBUTES

PASSWORD = "demo"  # noqa: S105 (It is printed on the sign-in page.)


def build() -> None:
    # The story's language is also that of the starter cards and the table's two scenes.
    with transaction.atomic(), translation.override(story.LANGUAGE), StoryClock().in_charge() as clock:
        clock.set(story.FOUNDED_DAYS_AGO, hour=12)
        table = _gather(clock)
        for step in story.STEPS:
            step.perform(table)
            clock.tick()
        for member in table.members.values():
            _leave_a_few_unread(member)
    # The actions were called directly, so nothing has given their prompts a deadline.
    drive(table.campaign.pk)


def _gather(clock: StoryClock) -> DemoTable:
    password = make_password(PASSWORD)  # Hashing is slow on purpose, so they share one hash.
    users = {one: User.objects.create(username=one.username, password=password) for one in EVERYONE}
    gm = found_campaign(users.pop(DIRECTOR), new_key(), story.TITLE, unwrapped(story.SYNOPSIS))
    table = DemoTable(clock, gm, members={DIRECTOR: gm})
    campaign = gm.campaign
    configure(
        table.by_gm(),
        Configuration(campaign.title, campaign.synopsis, campaign.rule_systems, pace=story.PACE),
    )
    for person, user in users.items():
        clock.tick()
        _seat(table, person, user)
    return table


def _seat(table: DemoTable, person: Person, user: User) -> None:
    invitation = table.campaign.invitations.get(key=invite(table.by_gm(), person.role))
    member = table.members[person] = join(user, invitation.token)
    revoke(table.by_gm(), invitation.key)
    if person.character:
        profile = Profile(person.character, unwrapped(person.description), person.investigative)
        scores = {**{attribute.key: ORDINARY for attribute in ATTRIBUTES}, **person.scores}
        table.characters[person] = add_character(
            table.by_gm(), profile, {GUMSHOE: person.ratings, SOMBRA: scores}, player=member.key
        )
        write_tab(table.by_gm(), table.characters[person], Tab.STORY, unwrapped(person.story))


LEFT_UNREAD = 4


def _leave_a_few_unread(member: Membership) -> None:
    """Makes a seat open with a few posts to read, and not with the whole story."""
    latest = list(member.unread.order_by("-post_id").values_list("pk", flat=True)[:LEFT_UNREAD])
    member.unread.exclude(pk__in=latest).delete()
