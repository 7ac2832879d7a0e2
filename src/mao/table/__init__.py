"""One table's life: the lobby, new rules, waits, bots' turns and each viewer's messages."""
