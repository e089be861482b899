#!/usr/bin/env python3
"""Prints how Go's JSON encoder treats the zero values of the built-in API, which OpenAPI omits.

usage: common/go_fields.py APIMACHINERY API... \\
         > common/src/main/resources/dev/kindsmith/common/builtin/go-fields.txt

The arguments are a checkout of kubernetes/apimachinery, and one of kubernetes/api for each minor.
Each line has a type's name and some of its fields, each after a mark:
  -  a scalar that is left out when it is zero
  +  a scalar or a struct that is always written, even when it is zero
  ~  a resource list, whose quantities are rounded up to thousandths
Types of one name in several groups, versions or minors share a line, without the fields that differ.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

STRUCT = re.compile(r"^type (\w+) struct \{\n(.*?)^\}", re.M | re.S)
ALIAS = re.compile(r"^type (\w+) (?:= )?(?!struct\b)(\S+)", re.M)
FIELD = re.compile(r'^\t(?:\w+ +)?(\S+) +`[^`]*json:"([^"]*)"', re.M)
SCALARS = {"string", "bool", "int", "int32", "int64", "UID", "NodeName"}
# Structs with an encoding of their own, whose zero value is no empty object.
SPELLED = {"Time", "MicroTime", "Duration"}

Structs = dict[tuple[Path, str], list[tuple[str, str]]]


class Api:
    def __init__(self, files: list[Path]) -> None:
        self.structs: Structs = {}
        self.scalars = set(SCALARS)
        for file in files:
            source = file.read_text()
            for name, body in STRUCT.findall(source):
                self.structs[file.parent, name] = FIELD.findall(body)
            self.scalars.update(name for name, base in ALIAS.findall(source) if base in SCALARS)

    def struct(self, package: Path, go_type: str) -> tuple[Path, str] | None:
        """The struct that a type names, in this package unless the name is qualified."""
        qualifier, _, name = go_type.rpartition(".")
        found = [key for key in self.structs if key[1] == name and (qualifier or key[0] == package)]
        return found[0] if found and name not in SPELLED else None

    def marks(self, package: Path, name: str) -> dict[str, str]:
        marks = {}
        for go_type, tag in self.structs[package, name]:
            wire_name, *options = tag.split(",")
            struct = self.struct(package, go_type)
            if not wire_name:
                marks.update(self.marks(*struct) if struct else {})
            elif go_type.startswith(("*", "[", "map[")) or "omitzero" in options:
                marks[wire_name] = ""
            elif struct:
                marks[wire_name] = "+"
            elif go_type.rpartition(".")[2] in self.scalars:
                marks[wire_name] = "-" if "omitempty" in options else "+"
            else:
                # A qualified one is outside the core group, where nothing rounds it.
                marks[wire_name] = "~" if go_type == "ResourceList" else ""
        return marks


def main(machinery_folder: str, api_folders: list[str]) -> None:
    found = (file for folder in api_folders for file in Path(folder).glob("*/*/types*.go"))
    files = sorted(file for file in found if "swagger" not in file.name)
    api = Api([Path(machinery_folder, "pkg/apis/meta/v1/types.go"), *files])
    seen: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for package, name in api.structs:
        # The other types that are named so are the parameters of requests.
        if name == "SELinuxOptions" or not name.endswith(("List", "Options")):
            for field, mark in api.marks(package, name).items():
                seen[name][field].add(mark)
    for name, fields in sorted(seen.items()):
        agreed = [
            min(marks) + field
            for field, marks in sorted(fields.items())
            if len(marks) == 1 and min(marks) and field != "-"
        ]
        # Every kind has the same three.
        if {"apiVersion", "kind", "metadata"} <= fields.keys():
            agreed = [field for field in agreed if field[1:] not in ("apiVersion", "kind", "metadata")]
        print(name, *agreed)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
