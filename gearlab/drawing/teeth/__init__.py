"""The pictures of a `ToothPair`: its dimensioned still, and the magnified mesh with its views.

The motion from `geometry/teeth/action.py` is turned into keyframes here, so the page only plays them.
"""
