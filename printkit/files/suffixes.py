"""The endings of the names of each kind of file that printkit reads."""

PICTURES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".avif", ".heic", ".heif", ".hif", ".svg", ".svgz"),
)
FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
YAML = (".yaml", ".yml")
PUZZLES = (".txt", ".json", ".jsonl")
PDF = (".pdf",)
