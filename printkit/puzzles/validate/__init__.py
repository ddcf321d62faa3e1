"""The one exhaustive search that proves a puzzle has exactly one solution."""
