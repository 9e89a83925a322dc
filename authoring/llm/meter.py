"""A running total of tokens and cost, shared between threads."""

import threading

from authoring.format.usage import Usage, dollars
from authoring.llm.errors import CostCapReached


class Meter:
    """Counts usage, and passes it on to `parent`: a trial's meter feeds the run's."""

    def __init__(self, max_cost: float | None = None, parent: "Meter | None" = None) -> None:
        self.usage = Usage()
        self._max_cost = max_cost
        self._parent = parent
        self._lock = threading.Lock()

    @property
    def capped(self) -> bool:
        return self._max_cost is not None or (self._parent is not None and self._parent.capped)

    def add(self, usage: Usage) -> None:
        with self._lock:
            self.usage += usage
        if self._parent:
            self._parent.add(usage)

    def check(self) -> None:
        """Raise `CostCapReached` unless another call may be made."""
        if self._parent:
            self._parent.check()
        if self._max_cost is None:
            return
        cost = self.usage.cost
        if cost is None:
            raise CostCapReached(
                "The provider did not say what a call used, so the cost cap cannot be kept.",
                "Leave out --max-cost to go on without one.",
            )
        if cost >= self._max_cost:
            raise CostCapReached(
                f"The cost cap of {dollars(self._max_cost)} is reached: {dollars(cost)} has been spent.",
                "To go on, run the same command with a higher --max-cost.",
            )
