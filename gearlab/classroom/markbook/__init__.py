"""Answer sheets and class lists as they are read, and the marks and reports that come of them."""
