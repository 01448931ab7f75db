"""What stands between the network and Django, so that no thread ever waits for a slow connection."""
