"""Lessons and walkthroughs, which are both panels of diagrams and words."""
