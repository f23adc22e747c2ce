"""Spoilers: the rule that the proof checks, and twelve ways to get it wrong."""
