"""The case file: what the GM prepares, hands out, and each character then knows."""
