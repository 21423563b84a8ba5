"""A widget's text form, for pages that run no widgets."""

from typing import Any

from ipywidgets import Widget

from ..core.ruleset import Json


class Worded(Widget):  # type: ignore[misc]
    """Its whole `repr` is saved with the notebook, where ipywidgets would keep only the start."""

    def _repr_mimebundle_(self, **kwargs: Any) -> Json:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}
