"""Measuring text as the browser has really set it."""

# Each run of text that can be seen, with its size after every scaling, and where it lies.
_TEXTS = """root => {
    const found = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const text = walker.currentNode.data.trim(), holder = walker.currentNode.parentElement;
        if (!text || !holder.checkVisibility({visibilityProperty: true})) continue;
        const {a = 1, b = 0} = holder.getScreenCTM?.() ?? {};
        const line = document.createRange();
        line.selectNode(walker.currentNode);  // Firefox pads the box of the element itself.
        const {left, top, right, bottom} = line.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
        const picture = holder.closest("svg"), edge = picture?.getBoundingClientRect();
        const cut = !!edge && Math.max(
            edge.left - left, edge.top - top, right - edge.right, bottom - edge.bottom) > 1;
        found.push({text, size, left, top, right, bottom, cut, drawn: !!picture});
    }
    return found;
}"""


def texts(root):
    found = root.evaluate(_TEXTS)
    assert found, "There is no text to measure."
    return found


def illegible(root, least=11, leading=0.5):
    """Return the text that is too small, and the labels that are cut off or lie on another.

    `leading` is how many pixels of empty space the boxes of two lines may share.
    """
    found = texts(root)
    faults = [(each["text"], each["size"]) for each in found if each["size"] < least - 0.01]
    labels = [each for each in found if each["drawn"]]
    faults += [(each["text"], "is cut off") for each in labels if each["cut"]]
    return faults + [
        (one["text"], other["text"])
        for index, one in enumerate(labels)
        for other in labels[:index]
        if min(one["right"], other["right"]) - max(one["left"], other["left"]) > 0.5
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > leading
    ]
