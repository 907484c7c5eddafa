"""The pictures of the Gearbox's board and rack."""
