from django.db import models

SENTENCE_LENGTH = 500


class MailRefusal(models.Model):
    """Why mail was last held back. Its one row outlasts that mail, so an operator who comes late can read it."""

    sentence = models.CharField(max_length=SENTENCE_LENGTH)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.sentence
