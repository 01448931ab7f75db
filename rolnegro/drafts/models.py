from django.db import models

from rolnegro.campaigns.models import Membership


class SavedDraft(models.Model):
    """One piece of writing. Once sent or discarded it stays, emptied, to turn away older copies of itself."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="saved_drafts", db_index=False)
    key = models.CharField(max_length=32)  # Made by the device, which may be offline.
    at = models.BigIntegerField()  # When it last changed, in milliseconds since 1970.
    form = models.CharField(max_length=300, blank=True)  # The address that its form is sent to.
    page = models.CharField(max_length=300, blank=True)  # The address at which it was written.
    title = models.CharField(max_length=200, blank=True)
    values = models.JSONField(null=True)  # Each field's list of values. None once it is cleared.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "key"], name="one_copy_of_a_draft")]

    def __str__(self) -> str:
        return f"draft {self.key}"
