"""A reader for each format. It gives rows or a tree, and leaves their meaning to the rules."""
