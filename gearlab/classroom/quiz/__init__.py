"""A quiz: its questions and its file, each pupil's numbers, hand-ins, and their marking."""
