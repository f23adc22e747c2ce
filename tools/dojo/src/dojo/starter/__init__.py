"""make kata: a team's own repository, with the judge as one built file."""
