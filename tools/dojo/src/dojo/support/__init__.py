"""What the layers above share: limits, child processes, git, files and terminal text."""
