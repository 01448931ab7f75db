"""The database engine that `DATABASE_URL` selects."""
