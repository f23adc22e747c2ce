"""The error that ends a command, or a check, with a message and no traceback."""


class DojoError(Exception):
    pass


def not_installed(tool: str) -> str:
    return f"{tool} is not installed; see .venv/install.log. To try again, delete .venv/*.installed"
