"""How a subcommand gives up."""


class Failure(Exception):
    """The message is one line for the person at the terminal, who is shown no traceback."""
