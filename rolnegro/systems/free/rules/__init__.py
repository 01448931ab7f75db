"""The rules of the free system, as frozen values and functions. Nothing here imports Django."""
