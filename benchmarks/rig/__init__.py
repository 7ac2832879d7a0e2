"""What the server's benchmarks share: servers to start, and a light client. Linux only."""
