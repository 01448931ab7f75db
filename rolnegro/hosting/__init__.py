"""Starting and running the site: its commands, its data folder and its health check."""
