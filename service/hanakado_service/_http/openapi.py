"""Puts the OpenAPI description together, as JSON or as YAML.

Run it with `python -m` to print the YAML, as `make openapi` does.
"""

import sys
from functools import cache
from importlib.metadata import version

import orjson
import yaml
from apispec import APISpec

from hanakado import GAMES
from hanakado_service._http.openapi_paths import SERVICE_TAG, add_paths
from hanakado_service._http.openapi_schemas import SchemaPlugin
from hanakado_service._http.openapi_text import INTRODUCTION

# Readers expect the sections in this order. The others follow them.
_FIRST_SECTIONS = ("openapi", "info", "servers", "security", "tags", "paths")
# libyaml and pure Python wrap lines at different places, so no line may be long enough to wrap.
_YAML_LINE_WIDTH = 2**20


@cache
def as_json() -> bytes:
    """Returns the OpenAPI description of the whole API, as JSON."""
    tags = [
        {"name": game.FACTS.name, "description": game.FACTS.how_to_play} for game in GAMES.values()
    ]
    tags.append(
        {"name": SERVICE_TAG, "description": "The games on offer, and the server's health."}
    )
    spec = APISpec(
        title="Hanakado",
        version=version("hanakado"),
        openapi_version="3.1.0",
        plugins=[SchemaPlugin()],
        info={"description": INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": "."}],  # This is relative, so that it is also right behind a path prefix.
        security=[],
        tags=tags,
    )
    add_paths(spec)
    sections = spec.to_dict()
    first_sections = {name: sections[name] for name in _FIRST_SECTIONS}
    return orjson.dumps(first_sections | sections)


@cache
def as_yaml() -> bytes:
    """Returns the OpenAPI description of the whole API, as the text of `openapi.yaml`."""
    # Parsed JSON never has the same object in two places, so the YAML gets no anchors.
    document = orjson.loads(as_json())
    # The C dumper is much faster, but PyYAML has it only if it was built with libyaml.
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(
        document,
        Dumper=dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=_YAML_LINE_WIDTH,
    )
    return f"# Generated from the service's schemas by `make openapi`.\n{text}".encode()


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml())
