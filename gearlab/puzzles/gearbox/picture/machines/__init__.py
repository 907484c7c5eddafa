"""The machines that a level's driver and target belong to."""
