"""Members, and the joints between them. Each joint knows its own law."""
