"""The renderer, which knows nothing of trains: scenes, shapes, labels, colours and SVG."""
