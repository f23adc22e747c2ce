"""Read the features, find their mistakes, and bind them to pytest.

binding, comparison, phrases and plugin exist only for the starters of earlier releases.
"""
