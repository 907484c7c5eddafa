"""Torques, powers and forces: from the loads that are given to those on every member."""
