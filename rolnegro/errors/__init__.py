"""The pages for a form that cannot go through, which hand back what was typed."""
