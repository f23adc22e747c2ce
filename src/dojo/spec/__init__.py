"""Read the features, check them, run them and show how they did."""
