"""What the floors above share: running a team's code, terminal text, reading a file."""
