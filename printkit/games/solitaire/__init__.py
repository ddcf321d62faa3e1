"""Playing any solitaire by the rules in its file: the engine, the solver, the model player and deals."""
