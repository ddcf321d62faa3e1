"""Fonts, pictures, painting, imposing and PNG. The only importer of PDF libraries."""
