"""The picture of a train with belts, chains, worms, bevels or rims."""
