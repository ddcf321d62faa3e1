"""Projects: plain folders that hold a command, its options and copies of its files."""
