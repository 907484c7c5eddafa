"""The public joints, one to a module. In `gl.drive` they take sizes, and in `gl.Train` names."""
