"""The rules of Bios: Origins, a module to a topic. `turn.play_phase` is the way in.

A rule that may ask something is a generator, called with `yield from`. A `why_not_...`
function yields the reasons against an option, so it gives both legality and refusal.
"""
