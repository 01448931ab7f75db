"""Cards, foes and hazards, out to CSV and XLSX and in from them."""
