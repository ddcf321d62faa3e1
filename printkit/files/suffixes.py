"""The endings of the names of each kind of file that printkit reads."""

PICTURES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".avif", ".heic", ".heif", ".hif", ".svg", ".svgz"),
)
# These cannot be read, and are listed so that a folder's are not passed over in silence.
OTHER_PICTURES = (
    *(".psd", ".xcf", ".kra", ".ai", ".eps", ".emf", ".wmf", ".jxl", ".jp2", ".tga", ".ico"),
    *(".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2"),
)
FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TABLES = (".csv", ".tsv", *WORKBOOKS)
# Anki and Quizlet export their cards as .txt.
CARD_TABLES = (*TABLES, ".txt")
YAML = (".yaml", ".yml")
PUZZLES = (".txt", ".json", ".jsonl")
PDF = (".pdf",)
