"""Reading case files with their lines and columns, and the one safe way to write files."""
