"""The expert's search: deals that agree with what it has seen, played on through the engine.

This alone among the bots' code uses the engine, and only ever on states that it has imagined.
"""
