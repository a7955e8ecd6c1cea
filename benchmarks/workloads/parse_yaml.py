import sys
from pathlib import Path

import yaml


class Loader(yaml.CSafeLoader):
    """A bare `=` is text to kubectl, and an error to PyYAML."""


Loader.add_constructor("tag:yaml.org,2002:value", Loader.construct_yaml_str)
for file in Path(sys.argv[1]).rglob("*.yaml"):
    list(yaml.load_all(file.read_bytes(), Loader))
