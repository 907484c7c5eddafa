"""Ratchet, the puzzle of dials on a rail that are joined by clutches."""
