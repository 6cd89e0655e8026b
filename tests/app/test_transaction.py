from collections import Counter, deque
from types import SimpleNamespace

import pytest

from euchre.app.transaction import Transaction


def test_rollback_restores_nested_containers_and_attributes():
    root = SimpleNamespace(rows=[([1], {"a": {2}})], counts=Counter(a=2, b=1), name="old")
    transaction = Transaction(root)
    root.rows[0][0].append(3)
    root.rows[0][1].pop("a").add(4)
    root.counts.update("ac")
    root.added = True
    del root.name
    transaction.roll_back()
    assert root == SimpleNamespace(rows=[([1], {"a": {2}})], counts=Counter(a=2, b=1), name="old")


def test_rollback_preserves_identity_in_a_cyclic_graph():
    child = SimpleNamespace()
    root = child.parent = SimpleNamespace(children=[child])
    transaction = Transaction(root)
    root.children = []
    child.parent = None
    transaction.roll_back()
    assert root.children[0] is child
    assert child.parent is root


def test_an_object_that_cannot_be_restored_is_rejected_unless_declared_immutable():
    Transaction([deque()], immutable_types=(deque,))
    with pytest.raises(TypeError):
        Transaction([deque()])
