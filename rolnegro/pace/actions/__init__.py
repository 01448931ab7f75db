"""Setting plans, orders and absences, and pausing."""
