"""What a player can do and sees, on any host: moves go in, and snapshots come out."""
