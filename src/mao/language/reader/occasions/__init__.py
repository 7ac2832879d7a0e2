"""Phrase books for when a rule applies, and for how long."""
