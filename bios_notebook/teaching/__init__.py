"""Lessons, drills and a learner's progress. A game adds only data, and a `Tutor`."""
