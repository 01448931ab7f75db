from django.db import models
from django.utils import timezone

from rolnegro.campaigns.models import Membership
from rolnegro.common.keys import Keyed
from rolnegro.scenes.models import Post


class Upload(Keyed):
    """A thread that has been read, and waits for its GM to confirm the preview. `sources` is what was sent."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="thread_uploads")
    file = models.FileField()
    sources = models.FileField(blank=True)
    zone = models.CharField(max_length=64)
    sent_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"upload {self.key}"


class Origin(models.Model):
    """What recognises an imported post in a later copy, however it is edited. A `private` one is never released."""

    post = models.OneToOneField(Post, models.CASCADE, related_name="origin")
    fingerprint = models.CharField(max_length=32)
    source_id = models.CharField(max_length=20, blank=True)
    private = models.BooleanField()
    # As the thread had it. Empty if it had none, and null if release 0.1.0 imported the post.
    name = models.CharField(max_length=80, null=True)  # noqa: DJ001
    # Its speaker was corrected without the other posts of its name, so it does not say whom that name stands for.
    corrected_alone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"origin of {self.post}"
