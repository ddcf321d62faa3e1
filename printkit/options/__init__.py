"""Options, each declared once as a pydantic field."""
