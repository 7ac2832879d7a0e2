"""Phrase books for what goes on what, and who may lay it when."""
