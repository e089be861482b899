#!/usr/bin/env python3
"""Writes a Kubernetes minor's module: a snapshot of its API's facts, and three short files.

usage: kubernetes/snapshot.py server KUBECONFIG
       kubernetes/snapshot.py files MINOR SWAGGER CLIENT_GO

The first needs kubectl on the PATH, and a server with --runtime-config=api/all=true,
--feature-gates=AllAlpha=true,AllBeta=true and no CRD. The second needs PyYAML, a swagger.json that
has enums (kubernetes-sigs/reference-docs keeps one), and for the defaults the same minor's
applyconfigurations/internal/internal.go from client-go.

Descriptions are left out. Each field gets one line, so that two releases can be compared.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).parent
SNAPSHOT = "src/main/openapi/kubernetes.json"
CHANGED = "x-kindsmith-requiredness-changed"
KIND = "x-kubernetes-group-version-kind"
LIST_KEYS = "x-kubernetes-list-map-keys"
FACTS = {
    "$ref", "additionalProperties", "default", "enum", "format", "items", "properties", "required",
    "type", KIND, LIST_KEYS, "x-kubernetes-list-type", "x-kubernetes-map-type",
    "x-kubernetes-patch-merge-key", "x-kubernetes-patch-strategy",
}  # fmt: skip
# The runtime has its own classes for watch events and for lists of objects.
UNUSED = re.compile(r".*\.(WatchEvent|Patch|version\.Info)|io\.k8s\.api(?!machinery).*List")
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
    if "$ref" in kept:
        kept["$ref"] = kept["$ref"].replace("#/definitions/", "#/components/schemas/")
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
    filled: Json = json.loads((HERE / "filled.json").read_text())
    for name, schema in schemas.items():
        if KIND in schema:
            schema["x-kindsmith-minor"] = minor
        for wire_name, field in schema.get("properties", {}).items():
            key = f"{name.removeprefix('io.k8s.api.')}.{wire_name}"
            if key in filled:
                field["x-kindsmith-filled"] = filled[key]


def mark_changed_requiredness(schemas: dict[str, Json], minor: str) -> None:
    """Marks the fields whose accessors must keep the return type that they had a minor earlier.

    A required field's accessor gives the value and another's an Optional, so without the mark a
    library that was compiled for the earlier minor would not link.
    """
    major, number = minor.split(".")
    earlier = HERE / f"{major}.{int(number) - 1}" / SNAPSHOT
    if not earlier.exists():
        return
    for name, old in json.loads(earlier.read_text())["components"]["schemas"].items():
        for wire_name, field in schemas.get(name, {}).get("properties", {}).items():
            if wire_name in old.get("properties", {}) and wire_name != "metadata":
                was = (wire_name in old.get("required", [])) != (CHANGED in old["properties"][wire_name])
                now = wire_name in schemas[name].get("required", [])
                # A list's or a map's accessor has one type either way, and should not throw.
                collection = "items" in field or "additionalProperties" in field
                if was != now and (now or not collection):
                    field[CHANGED] = True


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


def snapshot(schemas: dict[str, Json], paths: dict[str, Json], minor: str) -> str:
    info = {"title": "Kubernetes", "version": minor}
    urls = block({url: compact(path) for url, path in paths.items()}, "")
    definitions = block({name: definition(schema) for name, schema in schemas.items()}, "")
    return (
        f'{{"openapi":"3.0.0","info":{compact(info)},\n"paths":{urls},\n'
        f'"components":{{"schemas":{definitions}}}}}\n'
    )


def exports(schemas: dict[str, Json]) -> str:
    """A package is named for its group's first label; discovery's types have no group."""
    packages = {"meta.v1"} | {
        f"{kind['group'].partition('.')[0] or 'core'}.{kind['version']}"
        for name, schema in schemas.items()
        if "apimachinery" not in name
        for kind in schema.get(KIND, [])
    }
    return "".join(f"  exports dev.kindsmith.kubernetes.{name};\n" for name in sorted(packages))


def write(schemas: dict[str, Json], paths: dict[str, Json], minor: str) -> None:
    """Writes the module. Its other files are those of the oldest minor, renamed."""
    drop_zero_defaults(schemas)
    add_unpublished_facts(schemas, minor)
    mark_changed_requiredness(schemas, minor)
    model = min(HERE.glob("1.*"))
    files = {SNAPSHOT: snapshot(schemas, paths, minor)}
    for source in (model / "pom.xml", *model.glob("src/main/java/**/*.java")):
        text = source.read_text().replace(model.name, minor)
        files[str(source.relative_to(model))] = re.sub(
            r"(  exports dev\.kindsmith\.kubernetes\..*\n)+", exports(schemas), text
        )
    for name, text in files.items():
        target = HERE / minor / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text)


def used(definitions: dict[str, Json]) -> dict[str, Json]:
    return {name: facts(schema) for name, schema in definitions.items() if not UNUSED.fullmatch(name)}


def from_server(kubeconfig: str) -> None:
    schemas: dict[str, Json] = {}
    paths: dict[str, Json] = {}
    for name, entry in fetch(kubeconfig, "/openapi/v3")["paths"].items():
        if name.partition("/")[0] in ("api", "apis"):
            document = fetch(kubeconfig, entry["serverRelativeURL"])
            paths.update(routes(document["paths"]))
            schemas.update(used(document["components"].get("schemas", {})))
    version = fetch(kubeconfig, "/version")
    write(schemas, paths, f"{version['major']}.{version['minor']}")


def from_files(minor: str, swagger: str, client_go: str) -> None:
    import yaml  # Only this command needs it.

    document = json.loads(Path(swagger).read_text(encoding="utf-8"))
    schemas = used(document["definitions"])
    # The Go file holds one raw string: the schema for server-side apply, in YAML.
    for entry in yaml.safe_load(Path(client_go).read_text().split("`")[1])["types"]:
        properties = schemas.get(entry["name"], {}).get("properties", {})
        for field in entry.get("map", {}).get("fields", []):
            if "default" in field and field["name"] in properties:
                properties[field["name"]]["default"] = field["default"]
    write(schemas, routes(document["paths"]), minor)


if __name__ == "__main__":
    if len(sys.argv) == 3 and sys.argv[1] == "server":
        from_server(sys.argv[2])
    elif len(sys.argv) == 5 and sys.argv[1] == "files":
        from_files(*sys.argv[2:])
    else:
        sys.exit(__doc__)
