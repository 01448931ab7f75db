"""Who sits at a table: invitations, roles and leaving."""
