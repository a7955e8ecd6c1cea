"""What builders and built values share: manifests, and how they look in a notebook."""

from __future__ import annotations

import sys
from typing import Any

from .manifest import Glance, Manifest, Preview, Secrets
from .tree import Holder, Node


class Viewable(Holder):
    __slots__ = ()

    def _shown(self) -> Node:
        """The node to show, with anything that a manifest adds."""
        raise NotImplementedError

    def _describe(self) -> str:
        raise NotImplementedError

    def to_dict(self, *, secrets: Secrets = "raise") -> dict[str, Any]:
        """The manifest. A secret raises, unless `secrets` is "mask" or "reveal"."""
        return Manifest(self._shown(), self._describe(), secrets).run()

    def to_yaml(self, *, secrets: Secrets = "raise") -> str:
        """The manifest as YAML. A secret raises, unless `secrets` is "mask" or "reveal"."""
        return _yaml(self.to_dict(secrets=secrets))

    def _caption(self) -> str:
        return self._describe()

    def _preview(self) -> str:
        return f"# {self._caption()}\n{_yaml(Preview(self._shown(), self._describe()).run())}"

    def _one_line(self) -> str:
        return f"<pulumi_k8s_dsl {self._caption()} {Glance(self._shown(), self._describe()).run()}>"

    # Here and in no subclass: IPython prefers whichever of the two it meets first.
    def __repr__(self) -> str:
        return self._one_line()

    # Pygments comes with IPython, the only caller of these two.
    def _repr_html_(self) -> str:
        from .highlight import as_html

        return as_html(self._preview())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        from .highlight import for_terminal

        text = self._preview()
        printer.text((for_terminal(text) if sys.stdout.isatty() else text).rstrip("\n"))


def _yaml(manifest: dict[str, Any]) -> str:
    from .yaml_writer import to_yaml  # a deployment never needs PyYAML

    return to_yaml([manifest])
