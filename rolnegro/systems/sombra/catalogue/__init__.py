"""A campaign's weapons, armour, covers, vehicles and ready-made characters."""
