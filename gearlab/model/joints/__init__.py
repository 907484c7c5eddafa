"""The joints that users write, one to a module. In `gl.drive` they take sizes, and in `gl.Train` names."""
