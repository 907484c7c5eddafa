"""Transmissions: trains with clutches, brakes and a table of shifts."""
