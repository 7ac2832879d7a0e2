"""Decides what an action leads to. Time and randomness are handed in."""
