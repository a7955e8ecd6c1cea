import importlib
import itertools

import pytest

from .support import run_generate

numbers = itertools.count()


@pytest.fixture
def generate(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def generated(*crds):
        name = f"kilns_{next(numbers)}"
        assert run_generate(tmp_path / name, *crds) == 0
        importlib.invalidate_caches()
        return importlib.import_module(name)

    return generated
