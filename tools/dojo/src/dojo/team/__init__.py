"""Who is in the team, whose turn it is, and the record of the turns."""
