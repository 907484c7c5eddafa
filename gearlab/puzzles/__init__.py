"""Ratchet, the Gearbox and the Workbench: their rules, solvers, generators and pictures."""
