"""The files that a kit is saved as. Each module returns the bytes of one format."""
