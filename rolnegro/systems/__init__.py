"""The rule systems. Each registers its parts with the core, which names none of them."""
