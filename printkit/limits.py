"""Every limit on input, set well above real use so that a mistake is refused at once."""

from typing import Any

from printkit.errors import InputError

MEGABYTE = 1_000_000

YAML_BYTES = 1 * MEGABYTE
YAML_DEPTH = 40
YAML_VALUES = 100_000  # counted after aliases are expanded
YAML_REPEATED_TEXT = 1_000_000  # characters that aliases stand for
EXTENDS_CHAIN = 17  # of the user's own files
BOXES = 50_000  # on one page or card, counting repeats
BOX_TEXT = 20_000  # characters
PUZZLE_FILE_BYTES = 100 * MEGABYTE
PUZZLE_LINE_LENGTH = 5_000  # characters, in a text file
PUZZLE_LINES = 20_000  # for one puzzle, with the titles and comments around it
PUZZLE_JSON_LENGTH = 100_000  # characters, for one puzzle
PDF_BYTES = 500 * MEGABYTE
PICTURE_BYTES = 200 * MEGABYTE
PICTURE_PIXELS = 120_000_000
FOLDER_FILES = 50_000  # in a folder of pictures, with its subfolders
DECODING_SECONDS = 1.5  # of a quick processor, for each million pixels that a picture prints with
DECODING_FILE_SECONDS = 3  # more, for each megabyte of its file
DECODING_MOST_SECONDS = 30
DECODING_BYTES = 380 * MEGABYTE  # of memory, for a small file, and again for each further megabyte
DECODING_MOST_BYTES = 3_800 * MEGABYTE
SMALL_PICTURE_BYTES = 2 * MEGABYTE  # holds a blank JPEG of PICTURE_PIXELS
SVG_BYTES = 30 * MEGABYTE  # once it is unpacked
SVG_DEPTH = 100
FONT_BYTES = 100 * MEGABYTE  # once it is unpacked
COLLECTION_FONTS = 256  # later fonts of a collection are not looked at
PUZZLES = 1_000_000
PRINTED_PUZZLES = 25_000
VOLUMES = 999
EXCLUDED_ZIP_BYTES = 500 * MEGABYTE  # of puzzle files and PDFs, once it is unpacked
PLAYABLE_PUZZLES = 200  # in one HTML file
WALKTHROUGHS = 500  # in one document
CARDS = 10_000
SOLITAIRE_CARDS = 208
SOLITAIRE_PILES = 120
MEASURED_DEALS = 100_000
DEALS = 100_000
PRINTED_DEALS = 2_000
DEAL_NUMBER = 2**31 - 1
TABLE_BYTES = 20 * MEGABYTE
WORKBOOK_BYTES = 30 * MEGABYTE  # of XML, once it is unpacked
WORKBOOK_NODES = 1_500_000  # elements and attributes of that XML
WORKBOOK_SHEETS = 200
WORKBOOK_FORMATTING = 2_000_000  # characters of number formats, counted for each different number
TABLE_CELLS = 500_000  # that hold anything, with each change of style as one more
TABLE_TEXT = 10_000_000  # characters
TABLE_ROWS = 20_000
TABLE_COLUMNS = 200
TILES = 100  # sheets for one mat or box
PAGES = 40_000
OWN_PDF_PAGES = 1_000  # that a book takes from one file
CLASS_DAYS = 366
CLASS_COPIES = 200  # for one group
SIGNATURE_SHEETS = 16
PNG_PIXELS = 150_000_000
JOBS = 256
SEED = 2**63 - 1
UNDO_STEPS = 100  # that a project keeps
DOWNLOADS_BYTES = 2_000 * MEGABYTE  # past this, the browser app deletes the oldest
PROJECT_BYTES = 2_000 * MEGABYTE  # in a zip to import, packed or not
ZIP_GROWTH = 50  # times its own size, once it unpacks to more than PICTURE_BYTES
REQUEST_BYTES = 64 * MEGABYTE  # of options, YAML, and a file that is opened and not kept


def require_within(count: int, limit: int, code: str, least: int = 1, **values: Any) -> None:
    """Refuse a `count` outside `least` to `limit`, with the notice of that `code`."""
    if not least <= count <= limit:
        raise InputError(code, count=count, least=least, most=limit, **values)
