"""The one judge: judge.py runs the checks on a folder, and returns findings."""
