"""Reading files that older releases stored. Each module works on plain data, for one package."""
