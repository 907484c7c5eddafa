"""The plan view: spur gears to scale, seen along their axles."""
