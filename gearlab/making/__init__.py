"""A train as parts to cut or print. Lengths are in millimetres, seen from above, with y up.

`structure/` settles where everything goes, with circles alone. `outlines` then gives each piece its
shape, `nesting` lays those on sheets, and `files/` writes them. `kit` is the way in.
"""
