"""A seat at a table, from Python. It speaks the wire protocol, to a server near or far."""
