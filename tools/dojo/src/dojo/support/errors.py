"""The error that ends a command."""

NOT_INSTALLED = "A package is missing. Run make review to install it, or to see why pip cannot."


class DojoError(Exception):
    """It ends a command, or a check, with its message and no traceback."""
