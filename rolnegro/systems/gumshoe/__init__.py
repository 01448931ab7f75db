"""Group fights, d6 tests, and Injury and Shock cards on the site. Their rules are in the `combat` package."""
