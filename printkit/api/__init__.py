"""An options model and a short function for each command, and the results."""
