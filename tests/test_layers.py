"""Imports point inward. ruff checks privacy too, but lets annotations and plain `import` by."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = [path.parent for path in ROOT.glob("[cs]*/**/hanakado*/__init__.py")]


def imports(folder):
    files = list(folder.rglob("*.py"))
    assert files
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            origin = origin.removeprefix("cython.cimports.")  # A cimport in pure Python mode.
            yield from (origin + alias.name for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_no_package_imports_the_private_names_of_another(package):
    foreign = {name for name in imports(package) if name.partition(".")[0] != package.name}
    assert not [name for name in foreign if "._" in name]


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("_operations", ("flask", "werkzeug", "._http", "._admission", "._server")),
        ("_http", ("._admission", "._server", "gevent", "gunicorn")),
        ("_admission", ("._server", "gunicorn")),
    ],
)
def test_the_services_folders_know_nothing_of_those_around_them(folder, barred):
    names = imports(ROOT / "service/hanakado_service" / folder)
    assert not [name for name in names if any(word in name for word in barred)]
