"""The sample campaign of `serve --demo`, and its seat switcher."""
