import pytest

from tools.build.import_graph import ImportGraph

SOURCES = {
    "game/__init__.py": "",
    "game/app/__init__.py": "",
    "game/app/start.py": """
from typing import TYPE_CHECKING
from ..rules import deal
if TYPE_CHECKING:
    import game.training
def load_hard():
    from game.bots import hard
""",
    "game/rules.py": "import json\njson.loads(b''.decode('utf-8-sig'))",
    "game/bots/__init__.py": "",
    "game/bots/hard.py": "import numpy as np\nnp.random.default_rng()",
    "game/bots/named_in_data.py": "from fractions import Fraction",
    "game/training/__init__.py": "import torch",
}


@pytest.fixture
def root(tmp_path):
    for name, source in SOURCES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    return tmp_path


def test_the_startup_graph_excludes_lazy_imports(root):
    graph = ImportGraph(root, "game.app.start", startup_only=True)
    assert graph.is_reachable("game/rules.pyc")
    assert graph.is_reachable("game/app/words/en.txt")
    assert not graph.is_reachable("game/bots/hard.pyc")
    assert not graph.is_reachable("game/bots/weights.npz")
    assert "json.loads" in graph.library_names
    assert "numpy" not in graph.library_names


def test_the_full_graph_includes_lazy_imports_and_excludes_type_checking_imports(root):
    graph = ImportGraph(root, "game.app.start")
    assert graph.packages == ["app", "bots", "rules"]
    assert {"json.loads", "numpy.random", "fractions.Fraction", "encodings.utf_8_sig"} <= graph.library_names
    assert "torch" not in graph.library_names
