"""What a team runs all the time, and how the terminal shows it."""
