"""A quiz: its questions and its file, its sheets and hand-ins, and marking those."""
