"""The judge. judge.py runs the checks on a folder, and returns the evidence that they find."""
