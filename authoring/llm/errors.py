"""The ways in which asking a model fails. No message holds a key."""

from authoring.errors import AuthoringError


class ModelError(AuthoringError):
    """This call failed, after any retries. Other calls may still succeed."""


class RequestRejected(ModelError):
    """The provider will not take the request as it is written."""


class ContextOverflow(ModelError):
    """The conversation is longer than the model can read."""


class Refused(ModelError):
    """The model, or the provider's content filter, declined to answer."""


class CutOff(ModelError):
    """The reply reached the limit on its length before it was complete."""


class BadReply(ModelError):
    """The model answered in a form that cannot be used."""


class Stop(AuthoringError):
    """No further call should be made. It is not a `ModelError`, so that a batch does not carry on past it."""


class Unusable(Stop):
    """Every call would fail: a wrong or missing key, an unknown model, no credit, no server."""


class CostCapReached(Stop):
    """The calls so far have cost as much as was allowed."""


class Cancelled(Stop):
    """The user asked to stop."""

    def __init__(self) -> None:
        super().__init__("Stopped before the model had finished.")
