"""The solver's reasoning, as steps that a person can follow."""
