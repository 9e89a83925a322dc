"""The checks, one module for each family of rules. Each lists its functions in `CHECKS`."""
