"""YAML in, marks out: units, paper, boxes and where things go on a sheet."""
