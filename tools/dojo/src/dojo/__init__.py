"""The workspace around the kata: what the make targets do."""
