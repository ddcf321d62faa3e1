"""A book's file: its keys, the options that win over them, and loading it."""
