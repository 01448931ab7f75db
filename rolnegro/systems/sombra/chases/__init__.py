"""Vehicle chases. They build on gunfights."""
