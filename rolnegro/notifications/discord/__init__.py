"""What the whole table is waiting for, posted to its Discord channel by a webhook."""
