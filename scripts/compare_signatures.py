"""Fails if a released function, field or constant has another type now.

`cargo-semver-checks` finds what is gone, but does not compare types. This reads the rustdoc JSON
that it leaves behind.

Usage: compare_signatures.py RELEASED_FOLDER CURRENT_FOLDER
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Item = dict[str, Any]


def plain(node: Any) -> Any:
    """A type without what may differ harmlessly: ids, module paths and the names of arguments."""
    if isinstance(node, list):
        return [plain(part) for part in node]
    if not isinstance(node, dict):
        return node
    kept = {key: plain(value) for key, value in node.items() if key != "id"}
    if "path" in kept:
        kept["path"] = kept["path"].split("::")[-1]
    if "is_c_variadic" in kept:
        kept["inputs"] = [kind for _, kind in kept["inputs"]]
    match kept:
        # The name of an `impl Trait` parameter is only its bounds, as they were spelled.
        case {"kind": {"type": {"is_synthetic": True}}}:
            del kept["name"]
    return kept


def members(item: Item, index: dict[str, Item]) -> Iterator[Item]:
    """The fields, variants, methods and constants that belong to an item."""
    (inner,) = item["inner"].values()
    if not isinstance(inner, dict):
        return
    ids = [*inner.get("items", []), *inner.get("variants", [])]
    for shape in inner["kind"].values() if isinstance(inner.get("kind"), dict) else []:
        ids += shape["fields"] if isinstance(shape, dict) else shape
    for block in (index[str(number)]["inner"]["impl"] for number in inner.get("impls", [])):
        ids += block["items"] if block["trait"] is None else []
    yield from (index[str(number)] for number in ids if str(number) in index)


def signatures(name: str, item: Item, index: dict[str, Item]) -> Iterator[tuple[str, Any]]:
    ((kind, inner),) = item["inner"].items()
    is_hidden = any("doc(hidden)" in str(attribute) for attribute in item["attrs"])
    if is_hidden or item["visibility"] not in ("public", "default"):
        return
    if kind == "function":
        yield name, plain([inner["sig"], inner["generics"]])
    elif kind == "struct_field":
        yield name, plain(inner)
    elif kind in ("assoc_const", "constant", "type_alias"):
        yield name, plain(inner["type"])
    elif kind == "use" and str(inner["id"]) in index:
        yield from signatures(name, index[str(inner["id"])], index)
    for member in members(item, index):
        own_name = member["name"] or member["inner"]["use"]["name"]
        yield from signatures(f"{name}::{own_name}", member, index)


def read(folder: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for path in sorted(
        Path(folder).glob("local-*/target/doc/*.json"), key=lambda p: p.stat().st_mtime
    ):
        crate = json.loads(path.read_text())
        found |= signatures(path.stem, crate["index"][str(crate["root"])], crate["index"])
    return found


def main() -> int:
    released, current = map(read, sys.argv[1:3])
    changed = [name for name, signature in released.items() if current.get(name) != signature]
    for name in changed:
        print(f"error: the type of {name} has changed")
    print(f"{len(released)} released signatures compared")
    return 1 if changed or not released else 0


if __name__ == "__main__":
    sys.exit(main())
