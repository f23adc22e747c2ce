"""Read the features, find their mistakes, and bind them to pytest."""
