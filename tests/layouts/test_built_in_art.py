from printkit.files.templates import built_in
from printkit.files.yaml.tree import read_tree
from printkit.geometry.outlines import parse_path_data
from tests.from_disk import load_layout


def test_all_built_in_path_data_can_be_drawn():
    """It is not checked on loading, as a user's is."""
    trees = {
        name: read_tree(path) for group in ("layouts", "games") for name, path in built_in(group).items()
    }
    shapes = [shape for tree in trees.values() for shape in (tree.get("shapes") or {}).values() if shape]
    layouts = (load_layout(name) for name, tree in trees.items() if "art" in tree)
    layers = [layer.path for layout in layouts for art in layout.art.values() for layer in art]
    assert len(layers) > 1000
    assert all(parse_path_data(data).verbs for data in {*shapes, *layers})
