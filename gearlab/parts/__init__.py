"""The parts of a mechanism: its members, the joints between them, and each joint's equation."""
