"""Rows for tests to start from. Anything that a test is about goes through the real actions instead."""

from unittest import mock

import factory
from django.db import transaction

from combat.effects import PushChange, setting_pool
from combat.sheets import Pool
from rolnegro.accounts.models import User
from rolnegro.campaigns.dice import scripted
from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.characters import ledger
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Cause, Character
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.starter import deck
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.new_sheets import outfitting
from tests.campaigns.rules import BOTH

PASSWORD = "una clave larga"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user{}".format)
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    title = factory.Sequence("Campaign {}".format)
    rule_systems = factory.LazyFunction(BOTH.copy)


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Membership

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    name = factory.SelfAttribute("user.username")
    role = Role.PLAYER


def thin_starter_deck():
    """A campaign founded in this context gets only the cards that the rules call for, which is much quicker."""
    whole = {card.title: card for card in deck.cards()}
    wanted = list(deck.codes())
    for title in wanted:
        wanted += [later for later in whole[title].as_rule().leads_to if later not in wanted]
    return mock.patch.multiple(
        deck, cards=lambda: [whole[title] for title in wanted], foes=list, hazards=list
    )


def by(member, *faces):
    """A submission whose dice show these faces, and fail the test if more are rolled."""
    return Submission(member, dice=scripted(*faces))


@transaction.atomic
def make_character(gm, player, name, *effects, **ratings):
    """An approved character with full pools and two Pushes. With no player it is the GM's, and unlisted."""
    act = begin(lock(gm.campaign_id), gm, "character.create", Submission(gm))
    status = Character.Status.APPROVED
    character = create_character(act, name=name, player=player, status=status, listed=player is not None)
    for ability, rating in ({"fighting": 6, "athletics": 4, "health": 4, "stability": 4} | ratings).items():
        ledger.record(
            act, character, setting_pool(ability, Pool(rating, rating), sheet_of(character)), Cause.CREATION
        )
    ledger.record(act, character, [PushChange(2), *effects], Cause.CREATION)
    return character


@transaction.atomic
def make_sombra(gm, character, sheet):
    """Give a character this Sistema Sombra sheet, with whatever wounds it has."""
    act = begin(lock(gm.campaign_id), gm, "character.outfit", Submission(gm))
    character.refresh_from_db()
    ledger.record(act, character, outfitting(sheet, unfiltered_sheet(character)), Cause.CREATION)
    return character
