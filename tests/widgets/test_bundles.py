"""A widget's files are joined into one module, where two of them may not declare one name."""

import re
from collections import Counter
from importlib import import_module
from pkgutil import iter_modules

from anywidget import AnyWidget

from bios_notebook import widgets

DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)", re.MULTILINE)


def test_no_bundle_declares_a_name_twice():
    for module in iter_modules(widgets.__path__):
        import_module(f"{widgets.__name__}.{module.name}")
    bundled = AnyWidget.__subclasses__()
    assert len(bundled) >= 3
    for widget in bundled:
        names = Counter(DECLARED.findall(str(widget._esm)))
        assert names["render"] == 1, widget
        assert [name for name, count in names.items() if count > 1] == [], widget
