"""Making a question from what a teacher writes: its parts, its formulas and its variants."""
