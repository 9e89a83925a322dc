"""The one exception that means "this input cannot be used", as opposed to a bug."""


class AuthoringError(Exception):
    """A problem that the user can put right. The message names the cause and the place."""

    def __init__(self, message: str, fix: str = "") -> None:
        super().__init__(message, fix)
        self.message = message
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.message} {self.fix}".strip()


def os_reason(error: OSError) -> str:
    """The system's own words, to follow a colon: "permission denied"."""
    return (error.strerror or str(error)).lower()


def as_authoring_error(error: AuthoringError | OSError) -> AuthoringError:
    """For a system error that nothing nearer to its cause has explained."""
    if isinstance(error, AuthoringError):
        return error
    place = f"{error.filename}: " if error.filename else ""
    fix = "Check the path, its permissions and the disk."
    return AuthoringError(f"{place}{error.strerror or error}.", fix)
