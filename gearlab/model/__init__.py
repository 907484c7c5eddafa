"""The objects that users hold: trains, their motions and loads, transmissions, and the builders."""
