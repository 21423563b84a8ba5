"""Sections that only define a term or state a limit, so that no step carries their id.

Each maps to a section whose steps rely on it. That section's guide entry links to it, so a
reader of the step is one click from the definition.
"""

RELIED_ON_BY = {
    "3.0D": "13.0",
    "faq:1": "9.4",
}
