"""What the command line and the editor both do: open, list, edit, save and sign cases."""
