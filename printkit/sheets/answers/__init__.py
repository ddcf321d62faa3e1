"""Dividing hints and solutions among pages, with their grids as large as those pages allow."""
