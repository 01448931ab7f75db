"""Short dates name their month, because 03/04 means different days to different readers."""
