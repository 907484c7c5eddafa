"""The things that can be asked of a `ToothPair`, and the sums that they share."""
