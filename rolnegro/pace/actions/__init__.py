"""Setting standing orders and absences, pausing, and letting an encounter go on by itself."""
