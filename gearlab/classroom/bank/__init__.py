"""Ready questions with parts, about real things: `gl.bank`."""
