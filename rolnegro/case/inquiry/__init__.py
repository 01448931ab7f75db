"""Where and how an entry is found, and what comes of a character's looking for it. Each rule system adds its way."""
