"""Reading answer sheets and class lists, and the marks and reports that come of them."""
