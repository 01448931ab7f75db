"""Undoing a delivery, inside an action, and with it whatever was passed on only because of it."""

from rolnegro.campaigns.write_path import Act
from rolnegro.case.models import Delivery, Part
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause
from rolnegro.scenes.actions.editing import take_down
from rolnegro.scenes.models import Post, Removal
from rolnegro.scenes.posts.amending import carries_play


def passed_on(delivery: Delivery) -> dict[Delivery, list[Part]]:
    """The later deliveries that rest on this one, each with the parts that its sharer would not have known."""
    others = delivery.entry.unfiltered_deliveries.exclude(pk=delivery.pk).select_related("sharer", "post")
    known: set[tuple[int | None, int]] = set()
    unfounded = {}
    for other in others.prefetch_related("parts", "unfiltered_knowledge").order_by("pk"):
        lost = [one for one in other.parts.all() if other.sharer and (other.sharer_id, one.pk) not in known]
        if lost:
            unfounded[other] = lost
        rows = other.unfiltered_knowledge.all()
        known |= {
            (row.character_id, row.part_id) for row in rows if row.part_id not in {one.pk for one in lost}
        }
    return unfounded


def take_back(act: Act, delivery: Delivery) -> None:
    """Its post is deleted, since the words may tell the same. Those who passed it on lose only their cards."""
    for later, lost in passed_on(delivery).items():
        if len(lost) == len(later.parts.all()):
            withdraw(act, later)
        else:
            later.parts.remove(*lost)
            later.unfiltered_knowledge.filter(part__in=lost).delete()
            Post.unfiltered.filter(pk=later.post_id).update(changed=act.sequence)
    withdraw(act, delivery, with_its_words=True)


def withdraw(act: Act, delivery: Delivery, *, with_its_words: bool = False) -> None:
    """Takes a card out of its post and out of the files. A post that is left empty is deleted.

    What was paid for it is refunded, as far as the sheet still allows.
    """
    if delivery.paid_by_id:
        ledger.reverse(act, [delivery.paid_by_id], Cause.REFUND, "", partly=True)
    delivery.delete()
    post = Post.unfiltered.get(pk=delivery.post_id)
    if post.removed:
        post.removed = Removal.WORDS if carries_play(post) else Removal.WHOLE
    elif with_its_words or not (post.body or post.notes or post.unfiltered_passages.exists()):
        take_down(act, post)
    post.changed = act.sequence
    post.save(update_fields=["removed", "changed"])
