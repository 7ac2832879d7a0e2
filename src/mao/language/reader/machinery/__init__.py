"""Text to tokens, and the search for phrases among them."""
