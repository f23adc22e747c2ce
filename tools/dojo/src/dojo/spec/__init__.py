"""Read the features, and find their mistakes."""
