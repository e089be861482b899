#!/usr/bin/env python3
"""Prints the facts of a running kube-apiserver's API as one OpenAPI 3 document.

usage: kubernetes/snapshot.py KUBECONFIG > kubernetes/src/main/openapi/kubernetes.json

Needs kubectl on the PATH. Start the server with --runtime-config=api/all=true and
--feature-gates=AllAlpha=true,AllBeta=true, and install no CRD. Descriptions are left out. Each
field gets one line, so that the difference between two releases can be read.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

KIND = "x-kubernetes-group-version-kind"
LIST_KEYS = "x-kubernetes-list-map-keys"
FACTS = {
    "$ref", "additionalProperties", "default", "enum", "format", "items", "properties", "required",
    "type", KIND, LIST_KEYS, "x-kubernetes-list-type", "x-kubernetes-map-type",
    "x-kubernetes-patch-merge-key", "x-kubernetes-patch-strategy",
}  # fmt: skip
# The runtime has its own classes for watch events and for lists of objects.
UNUSED = re.compile(r".*\.(WatchEvent|Patch)|io\.k8s\.api(?!machinery).*List")
# Go's zero values, published for each field that is not a pointer. They matter only as list keys.
ZERO_VALUES: tuple[object, ...] = ("", 0, False, {})


def fetch(kubeconfig: str, url: str) -> Json:
    command = ["kubectl", "--kubeconfig", kubeconfig, "get", "--raw", url]
    document: Json = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return document


def facts(schema: Json) -> Json:
    """The schema without prose, and with a lone allOf reference written directly."""
    merged = {**schema, **schema.get("allOf", [{}])[0]}
    kept = {keyword: value for keyword, value in merged.items() if keyword in FACTS}
    for keyword in ("items", "additionalProperties"):
        if keyword in kept:
            kept[keyword] = facts(kept[keyword])
            kept[keyword].pop("default", None)
    if "properties" in kept:
        kept["properties"] = {name: facts(field) for name, field in kept["properties"].items()}
    return kept


def drop_zero_defaults(schemas: dict[str, Json]) -> None:
    keys = {
        (field["items"].get("$ref", "").rpartition("/")[2], key)
        for schema in schemas.values()
        for field in schema.get("properties", {}).values()
        for key in field.get(LIST_KEYS, [])
    }
    for name, schema in schemas.items():
        for wire_name, field in schema.get("properties", {}).items():
            optional_key = (name, wire_name) in keys and wire_name not in schema.get("required", [])
            if field.get("default") in ZERO_VALUES and not optional_key:
                del field["default"]


def add_unpublished_facts(schemas: dict[str, Json], minor: str) -> None:
    """Marks each kind with its minor, and adds what the server's code fills in inside atomic values.

    Ownership stops at an atomic value, so without these facts a field that the server filled in
    looks like one that an intent dropped. They stand in filled.json, since no schema has them.
    """
    filled: Json = json.loads(Path(__file__).with_name("filled.json").read_text())
    for name, schema in schemas.items():
        if KIND in schema:
            schema["x-kindsmith-minor"] = minor
        for wire_name, field in schema.get("properties", {}).items():
            key = f"{name.removeprefix('io.k8s.api.')}.{wire_name}"
            if key in filled:
                field["x-kindsmith-filled"] = filled[key]


def routes(paths: dict[str, Json]) -> dict[str, Json]:
    """One operation of each path: enough to tell a kind's plural, scope and subresources."""
    kept = {}
    for url, operations in paths.items():
        method = next((m for m in ("put", "post", "get") if KIND in operations.get(m, {})), None)
        if method and "/watch/" not in url and operations[method]["x-kubernetes-action"] != "connect":
            kept[url] = {method: {KIND: operations[method][KIND]}}
    return kept


def compact(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def block(entries: dict[str, str], indent: str) -> str:
    lines = (f"{indent}{compact(name)}:{text}" for name, text in sorted(entries.items()))
    return "{\n" + ",\n".join(lines) + "}"


def definition(schema: Json) -> str:
    if "properties" not in schema:
        return compact(schema)
    head = compact({keyword: value for keyword, value in schema.items() if keyword != "properties"})
    fields = block({name: compact(field) for name, field in schema["properties"].items()}, "  ")
    return f'{head[:-1]},"properties":{fields}}}'


def write(schemas: dict[str, Json], paths: dict[str, Json], minor: str) -> None:
    add_unpublished_facts(schemas, minor)
    info = {"title": "Kubernetes", "version": minor}
    print(f'{{"openapi":"3.0.0","info":{compact(info)},')
    print(f'"paths":{block({url: compact(path) for url, path in paths.items()}, "")},')
    definitions = block({name: definition(schema) for name, schema in schemas.items()}, "")
    print(f'"components":{{"schemas":{definitions}}}}}')


def main(kubeconfig: str) -> None:
    schemas: dict[str, Json] = {}
    paths: dict[str, Json] = {}
    for name, entry in fetch(kubeconfig, "/openapi/v3")["paths"].items():
        if name.partition("/")[0] in ("api", "apis"):
            document = fetch(kubeconfig, entry["serverRelativeURL"])
            paths.update(routes(document["paths"]))
            for title, schema in document["components"].get("schemas", {}).items():
                if not UNUSED.fullmatch(title):
                    schemas[title] = facts(schema)
    drop_zero_defaults(schemas)
    version = fetch(kubeconfig, "/version")
    write(schemas, paths, f"{version['major']}.{version['minor']}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
