"""The most that the kit reads from a user's file or code. docs/files.md lists the same figures.

Each is far above real use, so that only a wrong or broken file meets one.
"""

MB = 10**6

FILE_BYTES = 64 * MB
# A file that people type, such as a lesson. The parsers of these are far slower than JSON's.
TYPED_BYTES = 2 * MB
UNPACKED_CODE_BYTES = 4 * MB
# Lists and tables within one another.
NESTING = 32
DIGITS = 100
# A turn's number, or a count of pieces or points in a position.
COUNT = 100_000
# In characters: a card's, place's or house rule's name, any other cell, and a comment.
NAME = 80
CELL = 1000
COMMENT = 10_000

# A set of components, with its sheets as files or as a workbook's tabs.
COMPONENT_BYTES = 4 * MB
SHEETS = 40
ROWS = 2000
COLUMNS = 64
UNPACKED_WORKBOOK_BYTES = 20 * MB
WORKBOOK_PARTS = 500

RULEBOOK_CHARACTERS = 2_000_000
RULEBOOK_PAGES = 600

HAND_IN_BYTES = 20 * MB
HAND_IN_PAGES = 50
CODES_IN_A_FILE = 2000
# For one class report, over all its zips.
UNZIPPED_BYTES = 200 * MB
UNZIPPED_FILES = 5000
ZIP_NESTING = 3
