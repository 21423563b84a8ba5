"""The rules, a module to a topic. Each function tagged `@rule` applies one section.

A function called `why_...` changes nothing. It yields the reasons against a choice, so that
what is legal and why the rest is not come from one place.
"""
