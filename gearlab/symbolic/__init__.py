"""Step-by-step derivations of a train's speed ratio and direction, made with sympy."""
