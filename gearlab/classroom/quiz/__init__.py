"""A quiz: its questions and its file, each pupil's numbers, sheets and hand-ins, and their marking."""
