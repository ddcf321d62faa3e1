"""Units, paper sizes, outlines and marks, as plain data."""
