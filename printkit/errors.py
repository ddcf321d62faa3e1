"""The errors that a user can cause. Each message names the cause and the mend."""


class PrintkitError(Exception):
    """Base of every error that printkit raises on purpose."""


class InputError(PrintkitError):
    """An option or a file is wrong, or a file cannot be written. The command exits with 2."""


class PuzzleError(PrintkitError):
    """A puzzle or an answer failed its check. The command exits with 1."""
