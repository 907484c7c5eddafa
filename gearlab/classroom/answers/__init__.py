"""Reading a typed answer, comparing it with the key, and giving feedback. It knows of no train."""
