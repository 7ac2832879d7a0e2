"""Working out untold rules from what the table shows."""
