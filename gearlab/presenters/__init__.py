"""The logic of each widget, apart from any host: moves go in, and snapshots come out."""
