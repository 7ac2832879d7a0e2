"""Print the JSON Schema of the wire messages, from which the browser's types are made."""

import json
from typing import Any, get_args

import msgspec

from mao.model.actions import Action
from mao.server.wire import ClientMessage, HttpBody, ServerMessage
from mao.views.notices import Notice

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
        "title": "Wire",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named | structs],
        "$defs": with_draft_7_tuples(structs | named),
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
