"""Cards in a hand at work: what they do while held, and what they do when their rules are triggered."""
