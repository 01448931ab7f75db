"""Bringing a campaign in. Until it is published no seat has an account, so nobody can see it."""

from collections.abc import Callable, Iterator
from typing import IO

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.characters.sheets import mark_the_dead
from rolnegro.common.keys import new_key
from rolnegro.common.outages.batches import batches, with_rests
from rolnegro.common.refusals import Refused
from rolnegro.images import quotas
from rolnegro.jobs.progress import interruption
from rolnegro.notifications import causes
from rolnegro.notifications.models import Notification, NotificationKind, Watermark
from rolnegro.pace.deadlines import update_all_deadlines
from rolnegro.scenes.models import Prompt
from rolnegro.transfer.archive import keys
from rolnegro.transfer.archive.container import Container, damaged
from rolnegro.transfer.archive.discarding import discard
from rolnegro.transfer.archive.loading import Loader
from rolnegro.transfer.archive.logs import check_logs
from rolnegro.transfer.archive.tables import CAMPAIGN, all_tables, tables_with_files


def import_campaign(
    source: IO[bytes],
    user: User,
    progress: Callable[[int, int], None],
    *,
    mark: str = "",
    on_arrival: Callable[[Campaign], None] = lambda _campaign: None,
) -> Campaign:
    """Imports an archive, outside any transaction. If the process dies, `discard(mark)` removes what it wrote.

    `on_arrival` is called inside the transaction that publishes it.
    """
    container, mark = Container(source), mark or new_key()
    taken = container.size_of("tables")
    quotas.require_another_campaign(user.pk)
    quotas.require_disk(user.pk, taken + sum(container.size_of(one.name) for one in tables_with_files()))
    manifest, done = container.manifest, 0
    total = sum(manifest.rows.values()) + sum(manifest.rows.get(one.name, 0) for one in tables_with_files())

    def step() -> None:
        nonlocal done
        done += 1
        progress(min(done, total), total)  # The manifest does not count rows that are split from others.

    new_keys = keys.replacements(container, lambda: progress(0, total))
    loader = Loader(container, new_keys, step)
    campaign = loader.unsaved_campaign()
    # As of the export, so that each player keeps the time that they had left.
    campaign.paused_at = campaign.paused_at or min(manifest.exported_at, timezone.now())
    campaign.arriving, campaign.imported_size = mark, taken
    try:
        loader.save(CAMPAIGN, [campaign])
        step()
        for table in all_tables()[1:]:
            loader.load(table)
        for size in _store_files(container, campaign):
            taken += size
            quotas.require_disk(user.pk, taken)  # An image may grow as it is compressed again.
            step()
        _check_whole(campaign)
        check_logs(campaign, lambda: progress(total, total))
        mark_the_dead(campaign.characters.all())
        update_all_deadlines(campaign.pk)
        gm = _seat_to_take(campaign, keys.replaced(manifest.exported_by, new_keys))
        _count_as_told(campaign, gm)
        with transaction.atomic():
            _publish(campaign, user, gm)
            on_arrival(campaign)
    except BaseException:
        discard(mark)
        raise
    return campaign


def _store_files(container: Container, campaign: Campaign) -> Iterator[int]:
    """Stores the upload of each row that has one, and gives its size in bytes."""
    for table in tables_with_files():
        assert table.files
        for ordinal, row in enumerate(table.rows(campaign.pk), 1):
            path = table.file_path(ordinal)
            content = container.file(path, table.files.most_megabytes)
            try:
                yield table.files.store(row, content)
            except Refused as refused:
                raise Refused(f"{path}: {refused.message}") from None


def _check_whole(campaign: Campaign) -> None:
    if campaign.actions.filter(sequence__gt=campaign.sequence).exists():
        raise damaged(f"{CAMPAIGN.path}:1 (sequence)")
    if campaign.cover and not campaign.images.filter(key=campaign.cover).exists():
        raise damaged(f"{CAMPAIGN.path}:1 (cover)")


def _seat_to_take(campaign: Campaign, exported_by: str) -> Membership:
    gms = campaign.memberships.filter(role=Role.GM, active=True).order_by("pk")
    if seat := gms.filter(key=exported_by).first() or gms.first():
        return seat
    if not Campaign.objects.filter(pk=campaign.pk, arriving=campaign.arriving).exists():
        raise interruption()
    raise Refused(_("The archive has no GM’s seat for you to take."))


def _publish(campaign: Campaign, user: User, gm: Membership) -> None:
    if not Campaign.objects.filter(pk=campaign.pk, arriving=campaign.arriving).update(arriving=""):
        raise interruption()
    campaign.arriving, gm.user = "", user
    gm.save(update_fields=["user"])
    Watermark.objects.create(campaign=campaign, sequence=campaign.sequence)


def _count_as_told(campaign: Campaign, gm: Membership) -> None:
    """Notes stuck prompts and missed deadlines as told already. The watermark covers only actions."""
    prompts = Prompt.unfiltered.filter(scene__campaign=campaign)
    missed = prompts.filter(~Q(missed_by=None), due_at__gt=timezone.now() - causes.RECENT)
    told = [(gm.pk, NotificationKind.STUCK, prompt) for prompt in causes.newly_stuck(prompts)]
    told += [
        (prompt.missed_by_id, NotificationKind.AUTOMATIC, prompt) for prompt in missed if prompt.missed_by_id
    ]
    for batch in with_rests(batches(told)):
        Notification.objects.bulk_create(
            Notification(member_id=member, kind=kind, cause=prompt.key, prompt=prompt, seen=True)
            for member, kind, prompt in batch
        )
