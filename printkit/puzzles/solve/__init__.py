"""The human-style solver, whose techniques decide a puzzle's level."""
