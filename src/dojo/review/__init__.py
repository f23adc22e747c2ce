"""make review: one page that answers a reviewer's four questions, from a fresh run."""
