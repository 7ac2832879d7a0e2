"""Vetting, examples and invention of rules, scenarios and the arena."""
