"""What a new campaign starts with, so that its GM can open a fight at once."""
