"""A train and what a question states about it: all that the asks share."""
