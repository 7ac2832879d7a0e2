"""The rulebooks, their options and their presets."""
