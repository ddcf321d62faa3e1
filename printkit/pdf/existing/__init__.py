"""PDF files that already exist: reading them, and laying their pages on sheets."""
