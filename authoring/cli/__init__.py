"""The command line: one module for each command. Commands import their work when they run."""
