"""A campaign's languages, who knows them, and passages that only they understand."""
