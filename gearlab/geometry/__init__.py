"""From joints to places: axes, contact, tooth phase, plans and fit."""
