"""make kata: a team's own repository, derived from this one with the answer taken out."""
