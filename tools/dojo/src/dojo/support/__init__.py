"""What the layers above share: running a team's code, terminal text, reading a file."""
