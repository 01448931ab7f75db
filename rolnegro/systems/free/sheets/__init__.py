"""Characters' sheets in the free system: filling them in, showing them and moving their counters."""
