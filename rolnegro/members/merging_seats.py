"""An account has one seat in a campaign, so what it wrote from one that it left moves to the one that it claims.

The claim comes first and the rows follow in batches, so none is ever on a seat that somebody else could take.
"""

from django.db.models import CASCADE, RESTRICT, FileField, ManyToOneRel, Q

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import locked_batch
from rolnegro.common.outages.batches import id_batches, with_rests


def begin_merge(former: Membership, *, into: Membership) -> None:
    """Mark a seat as merging, under the campaign's lock. Seats still merging into it go the same way."""
    Membership.objects.filter(Q(pk=former.pk) | Q(merging_into=former)).update(user=None, merging_into=into)


def finish_merges(into: Membership | None = None) -> None:
    """Move the rows of merging seats, outside any transaction. With no `into` it finishes all that were cut short."""
    merging = Membership.objects.filter(Q(merging_into=into) if into else Q(merging_into__isnull=False))
    for former in merging:
        for relation in Membership._meta.get_fields(include_hidden=True):
            if isinstance(relation, ManyToOneRel) and relation.on_delete in (RESTRICT, CASCADE):
                _empty(former, relation)
        with locked_batch(former.campaign_id):
            merging.filter(pk=former.pk).delete()


def _empty(former: Membership, relation: ManyToOneRel) -> None:
    """Move a seat's records, and rows that own a file, which would be stranded. Marks, drafts and notifications go."""
    model, column = relation.field.model, relation.field.name
    rows = model._base_manager.filter(**{column: former})
    moves = relation.on_delete is RESTRICT or any(
        isinstance(one, FileField) for one in model._meta.get_fields()
    )
    heir = Membership.objects.filter(pk=former.pk).values("merging_into")
    for ids in with_rests(id_batches(rows)):
        with locked_batch(former.campaign_id):
            if moves:
                rows.filter(pk__in=ids).update(**{column: heir})
            else:
                rows.filter(pk__in=ids).delete()
