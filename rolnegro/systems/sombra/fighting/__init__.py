"""What gunfights and chases share: both are fought in rounds, with weapons and wounds."""
