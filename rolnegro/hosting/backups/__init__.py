"""Backups of the whole site. Whatever database they come from, they hold it as one SQLite file."""
