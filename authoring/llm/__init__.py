"""The one door to LiteLLM, which is imported only when a model is asked for."""

TIMEOUT = 120.0
"""Seconds to wait for one reply."""
RETRIES = 4
