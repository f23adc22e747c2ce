"""One module for each check. The judge calls them in its child processes.

The checks of the loop import pytest only inside their functions, so that the parent never does.
"""
