"""The lock for PDFium, which crashes if two threads use it at once, even on different documents."""

import threading

# Hold this for every call into pypdfium2, and close each document, page and bitmap while holding it: left to
# the garbage collector, one would be closed by any thread at any time.
PDFIUM_LOCK = threading.RLock()
