"""What builders and built values share: manifests, and how they look in a notebook."""

from __future__ import annotations

import sys
from typing import Any

from ..._model.base.call_sites import call_site
from ..._model.base.errors import InvalidValue
from ..._model.tree.reader import Reader
from ..._model.values.nodes import HasNode, Node
from ..._model.values.secrets import Masked, masked, with_secret_data
from .showing import ManifestExport, Secrets, check_secrets_choice


class Displayable(HasNode):
    __slots__ = ()
    _node: Node

    def _manifest(self, looks_into_outputs: bool) -> dict[str, Any]:
        return ManifestExport(self._node, self._describe(), looks_into_outputs).run()

    def _masked(self, looks_into_outputs: bool, reveal: bool = False) -> Masked:
        return masked(with_secret_data(self._manifest(looks_into_outputs)), reveal)

    def _describe(self) -> str:
        raise NotImplementedError

    def to_dict(self, *, secrets: Secrets = "raise") -> dict[str, Any]:
        """The manifest. A secret raises, unless `secrets` is "mask" or "reveal"."""
        check_secrets_choice(secrets, "raise", "mask", "reveal")
        manifest, hidden, unknowns = self._masked(True, reveal=secrets == "reveal")
        reader = Reader(call_site(), self._describe())
        if hidden and secrets == "raise":
            message = 'is a secret; pass secrets="mask" or secrets="reveal"'
            raise reader.error(InvalidValue, hidden[0], message)
        if unknowns:
            message = (
                "is an Output that is not resolved; pulumi_k8s_dsl.testing.render can resolve it"
            )
            raise reader.error(InvalidValue, unknowns[0], message)
        return dict(manifest)

    def to_yaml(self, *, secrets: Secrets = "raise") -> str:
        """The manifest as YAML. A secret raises, unless `secrets` is "mask" or "reveal"."""
        return _yaml(self.to_dict(secrets=secrets))

    def _caption(self) -> str:
        return self._describe()

    def _preview(self) -> str:
        return f"# {self._caption()}\n{_yaml(self._masked(True).manifest)}"

    def _one_line(self) -> str:
        shown = self._masked(looks_into_outputs=False)  # a repr must not run the event loop
        return f"<pulumi_k8s_dsl {self._caption()} {shown.manifest}>"

    # Here and in no subclass: IPython prefers whichever of the two it meets first.
    def __repr__(self) -> str:
        return self._one_line()

    # Pygments comes with IPython, the only caller of these two.
    def _repr_html_(self) -> str:
        from ..._model.yaml.highlight import as_html

        return as_html(self._preview())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        from ..._model.yaml.highlight import for_terminal

        text = self._preview()
        printer.text((for_terminal(text) if sys.stdout.isatty() else text).rstrip("\n"))


def _yaml(manifest: dict[str, Any]) -> str:
    from ..._model.yaml.writer import to_yaml  # a deployment never needs PyYAML

    return to_yaml([manifest])
