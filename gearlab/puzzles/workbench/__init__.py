"""The Workbench, a free board on which any train of external gears can be built."""
