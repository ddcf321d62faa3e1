"""No module imports itself by way of others, not even inside a function or only for type checking."""

import ast
from graphlib import TopologicalSorter

from tests.running import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "printkit").rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import."
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_imports_make_no_circle():
    graph = {name: MODULES.keys() & imported_by(path) for name, path in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())  # CycleError names a circle's modules.
    assert order.index("printkit.errors") < order.index("printkit.api.command")
