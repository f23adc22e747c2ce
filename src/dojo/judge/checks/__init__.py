"""One module for each check. The judge calls them in its child processes."""
