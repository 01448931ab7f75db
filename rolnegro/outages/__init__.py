"""A full disk, a locked database or one that is away: troubles that pass, and need no restart."""
