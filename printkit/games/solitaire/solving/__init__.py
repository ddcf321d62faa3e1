"""Finding wins: the solver, the model player, and the rules as both need them, compiled for speed."""
