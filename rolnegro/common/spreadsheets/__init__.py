"""Reading and writing CSV and XLSX files, for any feature that gives the `Layout` of its sheets."""
