"""The comments and the cells of a word file. A # inside a string is only text."""

import re

# A *+ or ++ gives back nothing that it has matched, so a huge line is read only once.
DOUBLE_QUOTED = r'"(?<!\\")(?:[^"\\\n]|\\.)*+"'  # "crane" or "\u00e9cole"
SINGLE_QUOTED = r"'(?<![\w\\]')(?:[^'\\\n]|\\.)*+'(?!\w)"  # 'crane', but not the ' of isn't
STRING = f"(?:{DOUBLE_QUOTED}|{SINGLE_QUOTED})"
OPENING = re.compile(r"(?:\[|\{|=\s*+\()")  # [ or {, or the ( of WORDS = (
LINE_COMMENT = r"#(?![,;]).*|//(?<!://).*"  # "# a bird" or "// a bird", but not #,word or https://
BLOCK_COMMENT = r"/\*(?s:.*?)(?:\*/|(?P<never_closed>\Z))"  # /* a bird */, on any number of lines

SEPARATORS = (",", ";", "\t")
# A line with text beyond its first cell. A spreadsheet may pad a title with empty cells.
SEVERAL_CELLS = re.compile(r'(?m)^ *+(?>"[^"\n]*+"|[^,;\t\n]*+) *+[,;\t][,;\t "]*+.+')
MARK = r"[^\w\s]"  # punctuation, such as - or . or %
# 120, -0.5, 1e-3, 2%, 1) or 2021-06-19, with a space or nothing on each side
NUMBER = re.compile(rf"(?<!\S){MARK}*+\d(?:{MARK}|\d|[eE][-+]?\d)*+(?!\S)")


def without_comments(text: str) -> str:
    def kept(found: re.Match[str]) -> str:
        if found["never_closed"] is not None:
            raise ValueError("A comment starts with /* and never ends. Close it with */.")
        # A string stays as it is. A comment leaves its line ends, so each line keeps its number.
        return found[0] if found[0].startswith(("'", '"')) else " " + "\n" * found[0].count("\n")

    return re.sub(f"{DOUBLE_QUOTED}|{SINGLE_QUOTED}|{LINE_COMMENT}|{BLOCK_COMMENT}", kept, text)


def entry_in(cell: str) -> str:
    """Return the cell without its numbers and its quotes: 1. 'crane' 120 gives crane."""
    entry = NUMBER.sub("", cell.strip()).strip(' "')  # the quote may be a stray one
    is_quoted = entry.startswith("'") and entry.endswith("'")  # lovin' has only an apostrophe
    return entry[1:-1].strip() if is_quoted else entry
