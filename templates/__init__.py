"""The built-in YAML files, installed as printkit.templates."""
