"""HTTP, WebSocket, tokens, real clocks and the pool for slow work."""
