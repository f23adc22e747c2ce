"""One run of pytest: the plugin that watches it, what it found, and its light."""
