"""Fonts, pictures, painting, imposing and PNG. The only importer of PDF libraries."""

import sys
import threading
from importlib import import_module
from types import ModuleType
from typing import Any


class _ImportedOnUse(ModuleType):
    """Stands in for a module. importlib's LazyLoader will not do: the import statement itself wakes it."""

    _waking = threading.RLock()

    def __getattr__(self, name: str) -> Any:
        with self._waking:
            if sys.modules.get(self.__name__) is self:
                del sys.modules[self.__name__]
            value = getattr(import_module(self.__name__), name)
        setattr(self, name, value)
        return value


# ReportLab imports HarfBuzz whenever it is installed, which would slow every run that has no use for it.
sys.modules.setdefault("uharfbuzz", _ImportedOnUse("uharfbuzz"))
