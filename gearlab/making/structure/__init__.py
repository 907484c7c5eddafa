"""How a kit holds together: its axles, the order of its layers, and what joins and supports each part.

Every part is flat, and one sheet thick. The base is level 0. Wide parts lie on the even levels, and
spacers on the odd ones, so that no two wide parts rub. All turn on axles that do not.
Each layer of gears is put on an even level, which it may share with other layers.
"""
