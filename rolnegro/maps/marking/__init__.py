"""The GM's page for marking a map, and its tools."""
