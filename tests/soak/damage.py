"""Each check must notice the damage that it is there for. The damage is always taken back."""

from contextlib import contextmanager
from copy import copy
from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet

from rolnegro.campaigns.models import Action, Campaign
from rolnegro.characters.models import LedgerLine, Reach
from rolnegro.common.keys import new_key
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.models import Passage, Post, Prompt, Roll
from tests.play.table import GM
from tests.soak import audit_data, audit_journal
from tests.soak.audit import server_errors
from tests.soak.journal import Journal


def _lose(rows):
    """Past the models, which refuse to delete history."""
    rows._raw_delete(rows.db)


def _repeat(rows, **changes):
    row = copy(rows.latest("pk"))
    row.pk = None
    vars(row).update(changes)
    type(row)._default_manager.bulk_create([row])


def _last(rows):
    return rows.model._default_manager.filter(pk=rows.latest("pk").pk)


def _untell(entries):
    QuerySet.update(entries, post=None)


def _damages(journal):
    whole = partial(audit_journal.acknowledged_forms_are_whole, journal)
    once = partial(audit_journal.forms_act_once, journal)
    told, paid = audit_data.turns_are_logged_and_told, audit_data.fight_turns_keep_their_dice_and_costs
    entries, lines = CombatLogEntry.unfiltered.all(), LedgerLine.unfiltered
    actions, posts = (
        Action.objects.filter(verb="post.write"),
        Post.unfiltered.filter(action__verb="post.write"),
    )
    pushes, tests = lines.filter(action__verb="push.spend"), Roll.unfiltered.filter(action__verb="test.roll")
    counters = lines.filter(stored_effect__data__key="life")
    prompts = Prompt.unfiltered.filter(topic__in=entries.values("encounter__key"))
    return [
        ("a lost action", audit_data.sequences_have_no_gaps, partial(_lose, _last(actions))),
        ("a lost Push", audit_data.sheets_equal_their_ledgers, partial(_lose, _last(pushes))),
        ("a lost change to a counter", audit_data.sheets_equal_their_ledgers, partial(_lose, counters)),
        (
            "a stray prompt",
            audit_data.prompts_are_what_is_owed,
            partial(_repeat, prompts, key="x", closed_by_id=None),
        ),
        ("a lost entry", told, partial(_lose, _last(entries.exclude(undoes=None)))),
        ("turns without posts", told, partial(_untell, entries)),
        ("turns without rolls", paid, partial(_lose, Roll.unfiltered.all())),
        ("turns without costs", paid, partial(_lose, lines.all())),
        ("a lost post", whole, partial(_lose, _last(posts))),
        ("a lost passage", whole, partial(_lose, _last(Passage.unfiltered))),
        ("a lost roll", whole, partial(_lose, _last(tests))),
        ("a repeated post", once, partial(_repeat, posts, key="x")),
        ("a repeated action", once, partial(_repeat, actions, sequence=10**9, form_key="x")),
    ]


def caught(trial, name, faults):
    trial.count("damages caught", trial.check(list(faults), f"no check noticed {name}"))


def damage_data(trial, journal):
    """In a transaction that is rolled back, which is a copy that nobody else sees."""
    for name, check, damage in _damages(journal):
        with transaction.atomic():
            damage()
            caught(trial, name, check())
            transaction.set_rollback(True)


@contextmanager
def _altered(post, **changes):
    def store(values):
        Post.unfiltered.filter(pk=post.pk).update(changed=F("changed") + 1, **values)
        Campaign.objects.update(edition=new_key())

    store(changes)
    yield
    store({name: getattr(post, name) for name in changes})


def damage_pages(trial, site, people):
    """The server has to see this damage, so it is stored and then mended."""
    writer, reader = [person for person in people if person.name != GM][:2]
    journal = writer.journal = reader.journal = Journal(
        numbers=writer.journal.numbers, readers=writer.journal.readers
    )

    def latest_post(**typed):
        writer.send("posts", writer.read_scene().form("/post/"), leaves=(Post,), **typed)
        return Post.unfiltered.latest("pk")

    with _altered(latest_post(), reach=Reach.GM):
        reader.read_scene()
    caught(trial, "a page without its last post", audit_journal.pages_are_fresh(journal))

    with _altered(latest_post(readers=writer.circle(), reach="gm"), reach=Reach.EVERYONE):
        reader.read_scene()
    caught(trial, "a private post in the open", audit_journal.pages_keep_secrets(journal))

    with _altered(latest_post(), stored_notice={"format": -1}):
        journal.note_page(reader.member, reader.browser.get(reader.scene.path.partition("?")[0]))
    caught(trial, "a server error", journal.errors)
    caught(trial, "a traceback in the log", server_errors(site, Journal()))
