"""JSON as one line of text that survives being wrapped, quoted and pasted."""

import base64
import binascii
import json
import re
import zlib
from itertools import islice

from .. import limits
from ..errors import BiosError
from ..files import check_version, parsed
from ..ruleset import Json

# A lookahead, so that words before a code cannot swallow its start.
_CODE = re.compile(r"(?=([Bb]ios[a-z]{0,16})(\d{1,4})\.([A-Za-z0-9]*)(?:\.([0-9a-f]{8}))?)")
# Line breaks, quotes, reply marks and the like: whatever a code cannot hold.
WRAPPING = re.compile(r"\\[nr]|[^A-Za-z0-9.]")
_CANDIDATES = 20
# Chat programs treat + and / as markup or as places to break, so codes avoid them.
_ESCAPES = (("Z", "Z0"), ("+", "Z1"), ("/", "Z2"))
# Text that the compressor may refer to for nothing. A code counts back from its end, so old codes
# still open if text is added at the front, and only then.
_PRESET = (
    # Bios: Megafauna
    b'"game":"megafauna","tooth-and-claw","long-game","phase":"events","actions","dispersal",'
    b'"burial","medea":"","oxygen":11,"clouds":7,"carbon":1,"vapour":4,"lost_carbon":0,"event":"",'
    b'"biosphere":"","windy":false,"rained":false,"ending":"","landmasses":[[{"craton":"Laurentia",'
    b'"latitude":4,"east":0}],[{"craton":"Siberia","latitude":4,"east":0},{"craton":"Baltica",'
    b'"latitude":4,"east":0}],[{"craton":"Gondwana","latitude":4,"east":0}]],"disks":{"black":['
    b'"Baltica north shelf","Gondwana south shelf","Siberia centre"],"white":[],"green":['
    b'"Laurentia south shelf"]},"players":{"White":{"species":[{"shape":"archetype","genotype":'
    b'"Archetype","size":1,"basal":[],"mutations":[{"card":"","promoted":"","organs":["yellow",'
    b'"red","blue","green"],"monster":""}],"personality":[],"tools":[],"hosts":[],"plants":[],'
    b'"herbivores":[],"carnivores":[],"endangered":[],"newborn":0,"curious":0},{"shape":"burrower",'
    b'"swimmer","flyer","armored"}],"fossils":[],"cheshire":[],"fossil_tokens":0,"language":"",'
    b'"has_lived":true,"metamorphosed":false,"latecomer":false}},"display":{"metabolic":[""],'
    b'"Darwin":[""]},"order":[],"gone":[],"borrowed":[],"drawn":[],"reshuffled":[],"stacked":[],'
    b'"rolls":[]},'
    # Origins: How We Became Human
    b'"game":"origins2007","recommended","phase":"innovation","catastrophes","cards","stability",'
    b'"population","seat":"Blue","in_play":"","reshuffles":0,"bombed":0,"card_loss":0,"ended":'
    b'false,"players":{"Red":{"species":"P","identity":"P","era":1,"golden":false,"innovation":7,'
    b'"population":8,"master":"","footprint":1,"metallurgy":0,"maritime":0,"energy":0,"immunology"'
    b':0,"migrants":[""],"metropolises":[],"brain":["broca","hindbrain","limbic","neocortex",'
    b'"wernicke"],"producers":[],"consumers":[],"hand":[],"discards":[],"repertoire":[],'
    b'"suppressed":[],"spent":[],"oil_rights":[],"promised":[]}},"climate":["Savanna","Parkland",'
    b'"Ice Age","Desert","Jungle","Tropical Age"],"extinct":[],"gone":[],"burnt":[],"stacked":[],'
    b'"dice":[],"this_turn":{"drawn":[],"silverbacks":0,"revolutions":0,"utopias":0,"locution":'
    b'false,"elections":false}},"novel behavior","done",'
    # Bios: Origins, and what all games share
    b'"differs":[],"kept":[],"first":{"advanced"]["chance",null,"skip"],["bot","Black","spread"],'
    b'["person","Green","specialize"],"behind":{"setup":{"game":"origins","seats":["White",'
    b'"Orange"],"seed":"bots":{"random","greedy"},"variants":[],"chance":"seed","turn_cap":400,'
    b'"component_set":"stand-in-1"},"past":"","latest":{"turn":1,"phase":"challenge","seat":"",'
    b'"epoch":1,"challenges_left":2,"countdown":0,"philosophy":"Start","players":{"":{"crown":1,'
    b'"ruling":"industry","merfolk":false,"emotions":0,"vocabulary":0,"free_will":1,"mysticism":0,'
    b'"footprint":1,"energy":3,"metallurgy":1,"immunology":1,"maritime":0,"information":1,'
    b'"migrants":[""],"cities":[{"hex":"","resource":""},{"hex":""}],"elders":[],"emissaries":[],'
    b'"foundations":{"culture":[],"politics":[],"industry":[]},"ideas":[],"dissidents":[],"chits":'
    b'{"culture":0,"politics":0,"industry":0},"bellwethers":0}},"market":{"culture":[""],'
    b'"politics":[""],"industry":[""]},"climate":{"sea":[""],"ice":[""],"desert":[""],"jungle":'
    b'[""]},"tiles":[],"in_hand":"","lore":[],"gone":[],"glimpsed":[],"stacked":[]},"answers":[["'
    b'"]],"end":{"phase":"activities","players":{"'
)
# Bare deflate, since a code has its own checksum.
_NO_HEADER = -15


def pack(prefix: str, version: int, data: Json) -> str:
    raw = json.dumps(data, separators=(",", ":")).encode()
    deflater = zlib.compressobj(9, wbits=_NO_HEADER, zdict=_PRESET)
    body = base64.b64encode(deflater.compress(raw) + deflater.flush()).decode().rstrip("=")
    for plain, escaped in _ESCAPES:
        body = body.replace(plain, escaped)
    return f"{prefix}{version}.{body}.{zlib.crc32(body.encode()):08x}"


def _find(text: object) -> re.Match[str] | None:
    """The first whole code in the text, or failing that the longest piece of one."""
    found = _CODE.finditer(WRAPPING.sub("", text)) if isinstance(text, str) else ()
    codes = [code for code in islice(found, _CANDIDATES) if "bios" not in code[1][1:]]
    whole = (code for code in codes if code[4])
    return next(whole, None) or max(codes, key=lambda code: len(code[3]), default=None)


def prefix_of(code: object) -> str | None:
    found = _find(code)
    return found[1].lower() if found else None


def unpack(prefix: str, newest: int, code: object) -> Json:
    found = _find(code)
    if not found or found[1].lower() != prefix:
        raise BiosError(
            f"That is not the code wanted here, which starts with '{prefix}{newest}.'. "
            "Copy it again from its very start."
        )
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
        inflater = zlib.decompressobj(_NO_HEADER, zdict=_PRESET)
        raw = inflater.decompress(base64.b64decode(body + "=="), limits.UNPACKED_CODE_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise mistyped from None
    if len(raw) > limits.UNPACKED_CODE_BYTES:
        most = limits.UNPACKED_CODE_BYTES // limits.MB
        raise BiosError(f"The code unpacks to over {most} MB, as no game's does. Ask for a save.")
    return parsed(raw.decode(errors="replace"), "The code")
