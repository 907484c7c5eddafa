"""`gl.ToothPair` and `gl.fewest_teeth`: real teeth, in millimetres and degrees."""
