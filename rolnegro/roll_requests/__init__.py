"""The GM asks the group for one roll, and each player reads the text that their result earns."""
