"""The pages: one team for a reviewer, and several side by side."""
