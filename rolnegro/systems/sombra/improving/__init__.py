"""What advancement points buy in Sistema Sombra."""
