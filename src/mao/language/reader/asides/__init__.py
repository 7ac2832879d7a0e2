"""Phrase books for what is said around a rule."""
