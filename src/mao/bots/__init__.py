"""Players that take a view and give an action."""
