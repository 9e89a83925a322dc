"""Windows that ask one thing, over a screen."""
