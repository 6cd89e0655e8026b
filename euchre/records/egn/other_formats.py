"""Detection of the Euchre record formats that are not EGN, so that a refusal can name the format."""

import json
import re
from pathlib import PurePath

from euchre.rules import NotationError

HEADER_LENGTH = 4096
EMN_FILE_TYPE = "euchre match notation"
EMN_REFUSAL = (
    "This is a match file in Euchre Match Notation (.emn), which is not supported:"
    " save each of its games as an .egn file."
)
PTN_REFUSAL = (
    "This is a Trickster Cards record (PTN, or PBN), which is not supported:"
    " only Euchre Game Notation (.egn) opens here."
)
_REFUSALS_BY_SUFFIX = {".emn": EMN_REFUSAL, ".emnb": EMN_REFUSAL, ".ptn": PTN_REFUSAL, ".pbn": PTN_REFUSAL}
# A "% PTN" comment or a tag pair such as [Dealer "S"]. Neither can start a line of valid JSON.
_PTN_LINE = re.compile(r'^(?:% *P[TB]N\b|\[[A-Z]\w* +")', re.MULTILINE)


def reject_unparsed_format(data: bytes | str, file_name: str) -> None:
    """Raise `NotationError` if `data`, which is not JSON, is of a known format by its header or suffix."""
    header = data[:HEADER_LENGTH]
    text = header if isinstance(header, str) else header.decode(json.detect_encoding(header), "replace")
    if _PTN_LINE.search(text):
        raise NotationError(PTN_REFUSAL)
    if refusal := _REFUSALS_BY_SUFFIX.get(PurePath(file_name).suffix.lower()):
        raise NotationError(refusal)


def reject_match_file(document: object) -> None:
    """Raise `NotationError` if the "fileType" of the JSON `document` is that of EMN."""
    if isinstance(document, dict) and str(document.get("fileType")).strip().lower() == EMN_FILE_TYPE:
        raise NotationError(EMN_REFUSAL)
