"""The picture of each kind of rim. A class in `parts/rims/` names its own."""
