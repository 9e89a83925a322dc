"""The editor. Screens show and ask; `authoring.workspace` decides and writes."""
