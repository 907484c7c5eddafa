"""What users hold: trains, their motions, and the builders of the usual kinds."""
