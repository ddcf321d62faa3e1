"""YAML: reading it as a tree of text, repairing what word processors do to it, and writing it."""
