"""The GM's panel: what waits for a ruling, and every sheet in brief."""
