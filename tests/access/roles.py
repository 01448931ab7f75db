"""Everyone who might knock at a campaign's door."""

GM = "gm"
PLAYER = "player"  # Plays Greta.
OTHER = "other_player"  # Plays Lourdes.
SPECTATOR = "spectator"
REMOVED = "removed"
OUTSIDER = "outsider"
APPLICANT = "applicant"  # Has applied by the pitch, and awaits the answer.
RIVAL = "rival_gm"  # Directs another campaign, and asks for our things under that campaign's address.
ADMINISTRATOR = "administrator"
ANONYMOUS = "anonymous"

NOBODY = frozenset()
GMS = frozenset({GM})
GRETAS = GMS | {PLAYER}
LOURDESS = GMS | {OTHER}
PLAYING = GRETAS | LOURDESS
MEMBERS = PLAYING | {SPECTATOR}
SIGNED_IN = MEMBERS | {REMOVED, OUTSIDER, APPLICANT, RIVAL, ADMINISTRATOR}
ALL = SIGNED_IN | {ANONYMOUS}
