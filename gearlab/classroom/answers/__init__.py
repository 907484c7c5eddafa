"""Typed answers: their parser, their comparison with the key, and feedback. None knows of a train."""
