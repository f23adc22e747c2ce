"""The error that ends a command."""


class DojoError(Exception):
    """It ends a command, or a check, with its message and no traceback."""
