"""Rules, validator, human-style solver, generators and puzzle files. Knows nothing of pages."""
