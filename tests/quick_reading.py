"""A short cut for pdfminer, which spends most of its time spelling out numbers and operators."""

import re

from pdfminer.pdfinterp import PDFContentParser
from pdfminer.psparser import KWD

# White space must follow, or the word may go on in the next buffer. BI begins a picture's raw bytes.
_PLAIN = re.compile(rb"\s*(?:(-?\d*\.\d+)|(-?\d+)|(?!BI)([A-Za-z]{1,2}\*?))(?=\s)")
_READERS = {1: float, 2: int, 3: KWD}


class QuickParser(PDFContentParser):
    def nextobject(self):
        plain = not self.results and _PLAIN.match(self.buf, self.charpos)
        if not plain:
            return super().nextobject()
        self.charpos, group = plain.end(), plain.lastindex
        return self.bufpos + plain.start(group), _READERS[group](plain[group])
