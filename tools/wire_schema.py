"""Print the JSON Schema of the wire messages, from which the browser's types are made.

With --publish, write the one in the docs instead.
"""

import json
import sys
from pathlib import Path
from typing import Any, get_args

import msgspec

from mao.model.actions import Action
from mao.server.wire import PROTOCOL, ClientMessage, HttpBody, ServerMessage
from mao.views.notices import Notice

PUBLISHED = Path(__file__).parents[1] / "docs" / "protocol.schema.json"
UNIONS = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "Action": Action,
    "Notice": Notice,
}


def with_draft_7_tuples(node: Any) -> Any:
    """The type generator knows fixed tuples only by their older spelling."""
    if isinstance(node, list):
        return [with_draft_7_tuples(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "prefixItems" in node:
        node = node | {"items": node["prefixItems"]}
    return {key: with_draft_7_tuples(value) for key, value in node.items() if key != "prefixItems"}


def schema() -> dict[str, Any]:
    # The HTTP bodies have no tags, so msgspec takes them only one by one.
    roots, structs = msgspec.json.schema_components([*UNIONS.values(), *get_args(HttpBody)])
    named = {name: {"title": name, **root} for name, root in zip(UNIONS, roots, strict=False)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Wire",
        "description": f"Version {PROTOCOL} of Mao Table's protocol.",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named | structs],
        "$defs": structs | named,
    }


def published() -> str:
    """One definition a line, so that a change shows as one."""
    whole = schema()
    lines = [f"{json.dumps(name)}: {json.dumps(part)}" for name, part in whole.pop("$defs").items()]
    return json.dumps(whole)[:-1] + ', "$defs": {\n' + ",\n".join(sorted(lines)) + "\n}}\n"


if __name__ == "__main__":
    if "--publish" in sys.argv:
        PUBLISHED.write_text(published(), encoding="utf-8")
    else:
        print(json.dumps(with_draft_7_tuples(schema()), indent=1))
