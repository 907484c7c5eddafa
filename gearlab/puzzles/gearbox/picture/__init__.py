"""The Gearbox's board and rack as scenes."""
