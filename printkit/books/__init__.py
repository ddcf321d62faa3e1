"""A book's page plan, front matter and cover."""
