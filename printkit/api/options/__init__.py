"""Each command's options, declared once for the command line, the Python functions and any form.

These modules load at every start, so they import what is slow only when it is used.
"""
