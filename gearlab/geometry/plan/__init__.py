"""The layout of a plan view, which is seen along the axles. Start at `plan_layout.py`."""
