"""Cards, actions, events and the state that events fold to. No rule of any game lives here."""
