"""The rule language: its tree, its canonical text, the forgiving reader and what rules mean."""
