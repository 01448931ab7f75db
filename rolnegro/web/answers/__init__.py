"""Forms that answer prompts. `web/prompt_forms.py` says which answers each kind."""
