"""Reading what users give, and writing safely. Knows nothing of what a file means."""
