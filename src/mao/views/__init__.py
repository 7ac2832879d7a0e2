"""What one seat may know of the state and of each event."""
