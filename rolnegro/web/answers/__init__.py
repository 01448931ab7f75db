"""Forms that answer prompts. `scenes/prompts/kinds.py` says which answers each kind."""
