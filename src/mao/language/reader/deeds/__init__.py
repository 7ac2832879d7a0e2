"""Phrase books for what happens to turns, hands and scores."""
