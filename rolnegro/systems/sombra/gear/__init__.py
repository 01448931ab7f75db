"""Gear after a character is made: asking the GM for it, handing it over, and picking it up."""
