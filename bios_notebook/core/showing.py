"""How an object left last in a cell finds its widget, without the core importing any."""

from importlib import import_module
from typing import Any


def presenter(module: str) -> Any:
    """A module of `widgets`."""
    return import_module(f"{__name__.rsplit('.', 2)[0]}.widgets.{module}")


def shown(module: str, function: str, subject: object, **kwargs: Any) -> Any:
    """The display data of the widget that `widgets.<module>.<function>` makes for the subject."""
    make = getattr(presenter(module), function)
    return make(subject)._repr_mimebundle_(**kwargs)
