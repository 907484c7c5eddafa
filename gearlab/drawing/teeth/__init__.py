"""The pictures of a `ToothPair`: its dimensioned still, and the magnified mesh with its views."""
