"""The Gearbox, the puzzle of placing gears in sockets so that a driver turns a target."""
