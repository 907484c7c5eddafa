"""Small charts that are drawn as scenes, and so need no matplotlib."""
