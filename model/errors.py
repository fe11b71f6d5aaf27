"""The failures that reach a user as a message and an exit status."""


class HustingsError(Exception):
    status = 1


class GateError(HustingsError):
    """A gate or a check failed, so nothing is published."""


class InputError(HustingsError):
    """Bad input or configuration. The message names the file, the row, the value and the remedy."""

    status = 2
