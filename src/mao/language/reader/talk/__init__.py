"""Phrase books for words and gestures that are owed or banned."""
