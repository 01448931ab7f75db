"""The rolls that a sheet's fields carry: building them, making them and asking for them."""
