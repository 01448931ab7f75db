"""What a card does, as data: a trigger, and the consequences that follow from it."""
