"""Imports point inward, and data goes down the core's layers once.

ruff checks privacy too, but lets annotations and plain `import` by.
"""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from hanakado import INCLUDABLE

ROOT = Path(__file__).parents[1]
CORE = ROOT / "core/hanakado"
PACKAGES = [path.parent for path in ROOT.glob("[cs]*/**/hanakado*/__init__.py")]
each_package = pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)

# A module may import from its own layer and from those before it. The modules at the top of a
# package are the data that all layers share, or else the public calls, which come last.
SHARED_DATA = ("_answers", "_errors", "_facts", "_move")
LAYERS = ["data", "_input", "_rules", "_forms", "_analysis", "_presentation", "_assembly", "calls"]
LAYERS += ["_referee", "package"]
# Pickles fix where `Review` is, and it has one public method that presents it.
DEFERRED_IMPORTS = {("hanakado.nekonoko._analysis.review", "hanakado.nekonoko._presentation.chart")}


def sources(folder):
    files = [file for file in folder.rglob("*.p*") if file.suffix in (".py", ".pyx", ".pxd")]
    assert files
    return files


def imports_of(file):
    """Yields every imported name in full, also inside functions and under TYPE_CHECKING."""
    text = file.read_text("utf-8")
    if file.suffix != ".py":  # Cython is not Python, but its import statements nearly are.
        statements = re.findall(
            r"^ *((?:from \S+ )?c?import (?:\([^)]*\)|.*))", code_of(file), re.MULTILINE
        )
        text = "\n".join(statements).replace("cimport ", "import ")
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            origin = origin.removeprefix("cython.cimports.")  # A cimport in pure Python mode.
            yield from (origin + alias.name for alias in node.names)


def imports(folder):
    return [name for file in sources(folder) for name in imports_of(file)]


def import_graph(package):
    """Maps each module of a package to those of the same package that it imports."""

    def module_name(file):
        return ".".join(file.relative_to(package.parent).with_suffix("").parts)

    names = {file: module_name(file).removesuffix(".__init__") for file in sources(package)}
    graph = {name: set() for name in names.values()}
    for file, module in names.items():
        for name in imports_of(file):
            imported = name if name in graph else name.rpartition(".")[0]
            if imported in graph and imported != module:
                graph[module] |= {imported} - {b for a, b in DEFERRED_IMPORTS if a == module}
    return graph


def layer_of(module):
    parts = [part for part in module.split(".") if part.startswith("_")]
    if parts and parts[0] in LAYERS:
        return parts[0]
    if module == "hanakado":
        return "package"
    if module.count(".") == 2 and parts == ["_move"]:  # A game builds its moves from its rules.
        return "_forms"
    return "data" if parts and parts[0] in SHARED_DATA else "calls"


@each_package
def test_no_package_imports_the_private_names_of_another(package):
    foreign = {name for name in imports(package) if name.partition(".")[0] != package.name}
    assert not [name for name in foreign if "._" in name]


@each_package
def test_no_modules_import_each_other_in_a_cycle(package):
    graph = import_graph(package)
    assert sorted(TopologicalSorter(graph).static_order()) == sorted(graph)


def test_each_layer_of_the_core_imports_only_those_before_it():
    graph = import_graph(CORE)
    assert {layer_of(module) for module in graph} == set(LAYERS)
    assert not [
        (module, imported)
        for module in graph
        for imported in graph[module]
        if LAYERS.index(layer_of(imported)) > LAYERS.index(layer_of(module))
    ]


def code_of(file):
    """Returns a file's text without its docstrings and comments."""
    return re.sub(r'""".*?"""|#[^\n]*', "", file.read_text("utf-8"), flags=re.DOTALL)


def test_no_rule_and_no_hook_knows_of_include_names_or_languages():
    folders = [*CORE.glob("**/_rules"), *CORE.glob("**/_analysis")]
    files = [file for folder in folders for file in sources(folder)]
    files += [*CORE.glob("*/_state.pyx"), CORE / "_struct_state.pyx"]
    knows = re.compile(r"\b(include|language|wording|extras)\b|\bdef \w+\([^)]*\bnames\b", re.I)
    found = {(file.name, match[0]) for file in files for match in knows.finditer(code_of(file))}
    assert found == {("review.py", "def render(self, names")}  # See DEFERRED_IMPORTS.


def test_answers_are_put_together_without_the_private_members_of_a_state():
    for file in sources(CORE / "_assembly"):
        assert not re.search(r"\b(state|view|scorecard)\._", code_of(file))


def probes_in(code):
    """Returns each expression that asks a game what attributes or limits it has."""
    of_a_game = re.compile(r"game|state|view|facts|offers|move|score", re.IGNORECASE)
    probes = []
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name("hasattr" | "getattr" | "dir" | "vars"), args=[asked, *_]):
                is_probe = of_a_game.search(ast.unparse(asked))
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[asked]):
                is_probe = re.search(r"\b(limits|__dict__)\b", ast.unparse(asked))
            case ast.Call(func=ast.Attribute(asked, "get")):
                is_probe = ast.unparse(asked).endswith("limits")
            case ast.ExceptHandler(type=ast.expr() as caught):
                is_probe = "AttributeError" in ast.unparse(caught)
            case _:
                is_probe = False
        if is_probe:
            probes.append(ast.unparse(node))
    return probes


def test_no_host_asks_a_game_what_attributes_it_has():
    """A game declares what it offers, in `State.OFFERS`."""
    hosts = [CORE / "_referee", CORE / "_assembly", *(set(PACKAGES) - {CORE})]
    files = [file for host in hosts for file in host.rglob("*.py")]
    found = {file.name: probes for file in files if (probes := probes_in(file.read_text("utf-8")))}
    assert not found


@pytest.mark.parametrize(
    "code",
    [
        'hasattr(game.State, "feel")',
        'getattr(turn.view, "lead_after", None)',
        '"simulations" in self._facts.limits',
        'game.FACTS.limits.get("level")',
        "try: state.feel(0)\nexcept AttributeError: pass",
    ],
)
def test_each_way_of_asking_is_found(code):
    assert len(probes_in(code)) == 1


def test_the_core_knows_nothing_of_http():
    operations = "|".join(name for name in INCLUDABLE if "-" in name)
    http = re.compile(rf'"status"|about:blank|Unprocessable|\b422\b|INCLUDABLE\[|"({operations})"')
    assert [file.name for file in sources(CORE) if http.search(code_of(file))] == ["includable.py"]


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
