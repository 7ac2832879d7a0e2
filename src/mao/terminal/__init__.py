"""Playing in a terminal: `app` fills the screen, and `plain` goes line by line.

Both are told the table in the same words and take the same commands. Neither holds a game's rule.
"""
