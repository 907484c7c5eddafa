"""The renderer, which knows of no train: scenes, shapes, labels, colours and SVG."""
