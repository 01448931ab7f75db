"""What players make of the case: notes on an entry, and theories that link entries."""
