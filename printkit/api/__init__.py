"""One file for each command, with its options beside its function; and what they share."""
