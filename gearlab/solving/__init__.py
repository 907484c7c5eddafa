"""From joints and given speeds to every speed, or to the reason why there is none."""
