"""The story moves on: intervals, endings and refills, which set off the cards in every hand."""
