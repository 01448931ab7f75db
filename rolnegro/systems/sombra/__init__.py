"""Sistema Sombra on the site. Its rules are in the `sombra` and `chases` packages."""
