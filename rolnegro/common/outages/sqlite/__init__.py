"""The database engine of a site with no `DATABASE_URL`."""
