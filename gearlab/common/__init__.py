"""Helpers that every layer uses: errors, argument checks, exact numbers, units, files and wording."""
