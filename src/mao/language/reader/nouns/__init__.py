"""Phrase books that all the others draw on: numbers, cards and players."""
