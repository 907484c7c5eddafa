"""The searches for tooth counts that give a wanted ratio, with numpy.

`trains/` has the search behind `find_trains`, and `teeth/` that behind `find_teeth`. Each offers
designs to a `Shortlist`, pausing for `running` to count its steps, and returns `Designs`.
"""
