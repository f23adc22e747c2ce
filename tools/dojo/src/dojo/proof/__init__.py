"""The proof: many more calls than the examples make, compared with the rules."""
