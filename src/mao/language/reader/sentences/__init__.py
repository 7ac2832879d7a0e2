"""Pieces to sentences, sentences to a rule, and what to say when they make none."""
