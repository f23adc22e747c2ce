"""Unit tests that any right picker passes, whichever method of `rng` it uses.

The proof prints a whole file, so each must be short. By chance alone, a fair picker fails one of
them less than once in a billion runs.
"""
