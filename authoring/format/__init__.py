"""The models behind every stored file. No I/O."""
