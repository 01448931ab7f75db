"""What advancement points buy in the d6 system."""
