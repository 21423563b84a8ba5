"""JSON as one line of text that survives being wrapped, quoted and pasted."""

import base64
import binascii
import json
import re
import zlib

from .errors import BiosError
from .files import MAX_BYTES, check_version, parsed
from .ruleset import Json

_CODE = re.compile(r"(bios[a-z]*)(\d{1,4})\.([A-Za-z0-9]*)(?:\.([0-9a-f]{8}))?")
_WRAPPING = re.compile(r"[\s>|\\\u00ad\u200b-]")
# Chat programs treat + and / as markup or as places to break, so codes avoid them.
_ESCAPES = (("Z", "Z0"), ("+", "Z1"), ("/", "Z2"))


def pack(prefix: str, version: int, data: Json) -> str:
    raw = json.dumps(data, separators=(",", ":")).encode()
    body = base64.b64encode(zlib.compress(raw, 9)).decode().rstrip("=")
    for plain, escaped in _ESCAPES:
        body = body.replace(plain, escaped)
    return f"{prefix}{version}.{body}.{zlib.crc32(body.encode()):08x}"


def prefix_of(code: object) -> str | None:
    found = _CODE.search(_WRAPPING.sub("", code)) if isinstance(code, str) else None
    return found[1] if found else None


def unpack(prefix: str, newest: int, code: object) -> Json:
    found = _CODE.search(_WRAPPING.sub("", code)) if isinstance(code, str) else None
    if not found or found[1] != prefix:
        raise BiosError(f"That is not the code wanted here, which starts with '{prefix}{newest}.'.")
    check_version(int(found[2]), newest, "The code")
    body, checksum = found[3], found[4]
    if checksum is None:
        raise BiosError("The code is cut short. Copy it again, all the way to its end.")
    mistyped = BiosError("The code is mistyped or has a piece missing. Copy it again, whole.")
    if int(checksum, 16) != zlib.crc32(body.encode()):
        raise mistyped
    for plain, escaped in reversed(_ESCAPES):
        body = body.replace(escaped, plain)
    try:
        raw = zlib.decompressobj().decompress(base64.b64decode(body + "=="), MAX_BYTES)
    except (binascii.Error, zlib.error):
        raise mistyped from None
    return parsed(raw.decode(errors="replace"), "The code")
