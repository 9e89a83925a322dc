"""The resolver's parts: the tables, reading a request or a finding, and choosing among findings."""
