import shutil

import pytest

from ..support import EXAMPLES, PROGRAMS, checkers


@pytest.mark.long
@pytest.mark.parametrize("check", [checkers.mypy, checkers.pyright])
def test_a_checker_accepts_the_examples_and_flags_each_mistake(check, tmp_path):
    for project in EXAMPLES.glob("*/Pulumi.yaml"):  # side by side, so that one run sees them all
        shutil.copytree(project.parent, tmp_path, dirs_exist_ok=True)
        (tmp_path / "__main__.py").rename(tmp_path / f"example_{project.parent.name}.py")
    mistakes = shutil.copy(PROGRAMS / "typing_mistakes.py", tmp_path)
    with open(mistakes) as lines:
        marked = [n for n, line in enumerate(lines, start=1) if line.endswith("# error\n")]
    found = check(tmp_path, *tmp_path.glob("*.py"), "kilns")
    assert sorted(found) == [("typing_mistakes.py", line) for line in marked], found
