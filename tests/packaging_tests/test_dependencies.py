"""Installing must need no compiler wherever pygame-ce needs none."""

import tomllib
from importlib import metadata

from packaging.requirements import Requirement

from installers.product import ROOT

# Each has wheels for the systems in docs/install.md, or falls back on plain Python.
CHECKED = {
    *("pygame-ce", "pillow", "python-calamine", "regex", "resvg-py"),
    *("PyYAML", "charset-normalizer", "websockets", "zeroconf"),
}


def test_every_compiled_dependency_has_had_its_wheels_checked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {Requirement(line).name for line in project["dependencies"]}
    assert {
        name for name in names if "-none-any" not in metadata.distribution(name).read_text("WHEEL")
    } <= CHECKED
