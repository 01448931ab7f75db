"""What a post weighs in a batch."""

from django.db.models.functions import Length

POST_LETTERS = Length("body") + Length("notes")
TO_UPDATE = 5
"""The scale of a batch of posts that keep their words, and so leave the search index alone."""
