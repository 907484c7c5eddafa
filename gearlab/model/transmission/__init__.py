"""A train with clutches, brakes and a shift table."""
