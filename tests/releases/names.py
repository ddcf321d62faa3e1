"""List the names in the built-in templates that a user's file can refer to.

To store a release's list, run `python -m tests.releases.names > tests/releases/VERSION/names.json`.
"""

import json
import re
import tempfile
from pathlib import Path

import yaml

import printkit

# The keys of a template whose entries a file that extends it can use or override by name.
NAMED = [
    *("boxes", "words", "lengths", "shapes", "art", "pips"),
    *("places", "rules", "cards", "layouts", "colours", "bindings"),
]


def list_names(folder):
    """Copy every template into `folder`, and return what each one defines and the English messages."""
    templates = {}
    for template in printkit.list_templates():
        name = f"{template.group}/{template.name}"
        copy = printkit.copy_template(name, output=folder / name).files[0]
        tree = yaml.load(copy.read_text("utf-8"), yaml.CBaseLoader)
        if name == "languages/en":
            messages = dict(list_messages(tree))
        templates[name] = {} if template.group == "languages" else own_names(tree)
    return {"templates": templates, "messages": messages}


def own_names(tree):
    parents = tree.get("extends", [])
    found = {key: list(tree[key]) for key in NAMED if isinstance(tree.get(key), dict)}
    return found | ({"extends": [parents] if isinstance(parents, str) else parents} if parents else {})


def inherited_names(templates, name):
    """Return a template's names with those of all that it extends, each as (key, entry)."""
    group, own = name.split("/")[0], templates[name]
    found = {(key, entry) for key in NAMED for entry in own.get(key, [])}
    return found.union(*(inherited_names(templates, f"{group}/{each}") for each in own.get("extends", [])))


def list_messages(tree, prefix=""):
    """Yield each message's dotted key, with the blanks that a translation may use."""
    for key, value in tree.items():
        if key == "may_use":
            yield prefix + key, sorted(value)
        elif isinstance(value, dict) and "other" not in value:
            yield from list_messages(value, f"{prefix}{key}.")
        else:
            yield prefix + key, sorted(set(re.findall(r"\{(\w+)\}", str(value))))


def format_names(names):
    """Return JSON with a line for each template and each message."""
    sections = (
        f'"{title}": {{\n' + ",\n".join(json.dumps({k: v})[1:-1] for k, v in section.items()) + "\n}"
        for title, section in names.items()
    )
    return "{" + ",\n".join(sections) + "}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(format_names(list_names(Path(scratch))))
