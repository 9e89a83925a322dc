"""Write, check and prove benchmark cases for medical AI agents. Only `authoring.api` is public."""

__version__ = "0.1.0"
