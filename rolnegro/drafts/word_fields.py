"""The fields whose words the list of drafts shows. A feature adds any that it marks with `data-words`."""

WORD_FIELDS = ["body", "notes"]
