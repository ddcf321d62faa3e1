"""Fonts, pictures, painting, imposing and PNG. The only importer of PDF libraries."""

import logging
import warnings


def silence_libraries() -> None:
    """Hide the flaws in a file that our libraries work round. Only for a process that is ours."""
    warnings.filterwarnings("ignore", module=r"PIL\.", append=True)
    for library in ("PIL", "pypdf", "fontTools"):
        logging.getLogger(library).addHandler(logging.NullHandler())
