"""A floor plan's geometry. `plan` says what can be seen, `paths` where one can go, and `fire` who is exposed."""
