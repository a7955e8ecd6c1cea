"""One call for what most applications repeat. Each sets only the fields that it names.

These are base classes of some built-in builders, in the stubs too. A call reads all of its
arguments before it changes anything.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, cast

from typing_extensions import Self

from ..._model.base.call_sites import call_site
from ..._model.base.errors import InvalidValue, UsageError, WrongType
from ..._model.base.messages import quoted
from ..._model.schema.shapes import Field, catalog_of
from ..._model.tree.editor import Assignment, Editor
from ..._model.tree.reader import Reader
from ..._model.tree.references import Referable
from ..._model.values.nodes import HasNode, Node
from .args import snapshot
from .data_files import FilePath, env_entries, file_entries
from .service_address import ServiceShortcuts

if TYPE_CHECKING:
    from pulumi_kubernetes.core.v1 import ConfigMap, PersistentVolumeClaim, Secret, Service

    from .annotations import Data, EmptyDirVolumeSourceArgs, EnvValue, EnvVarSourceArgs, One, Ref

    PodField = Literal[
        "metadata.name",
        "metadata.namespace",
        "metadata.uid",
        "spec.nodeName",
        "spec.serviceAccountName",
        "status.hostIP",
        "status.podIP",
    ]


def secret_key(
    name: One[str | Ref[Secret]], key: One[str], *, optional: One[bool] = None
) -> EnvVarSourceArgs:
    """One key of a Secret, as a value for `env_vars`."""
    return _key_ref("secretKeyRef", {"name": name, "key": key, "optional": optional})


def config_map_key(
    name: One[str | Ref[ConfigMap]], key: One[str], *, optional: One[bool] = None
) -> EnvVarSourceArgs:
    """One key of a ConfigMap, as a value for `env_vars`."""
    return _key_ref("configMapKeyRef", {"name": name, "key": key, "optional": optional})


def pod_field(path: PodField | str, /) -> EnvVarSourceArgs:
    """One of the pod's own fields, such as "metadata.name", as a value for `env_vars`."""
    return _key_ref("fieldRef", {"fieldPath": path})


def _key_ref(field: str, values: Mapping[str, object]) -> EnvVarSourceArgs:
    shape = catalog_of("core.v1").shape("EnvVarSource")
    node = Reader(call_site(), root=shape).node(shape, {field: values}, ())
    assert node is not None
    return cast("EnvVarSourceArgs", snapshot(node))


def remove(field: Callable[..., object], /, *items: object) -> None:
    """Remove a field, or some of its items. It is an error if one is not there.

    Pass the field's method uncalled: `remove(pod.containers, "sidecar")`. An item is a key, a
    value, or a dict with some of the item's fields.
    """
    known = getattr(getattr(field, "__func__", None), "field", None)
    if not isinstance(known, Field) or any(item is None for item in items):
        message = 'takes a field, uncalled, and then its items, as in remove(pod.volumes, "data")'
        raise Reader(call_site(), "remove").error(WrongType, (), message)
    editor: Editor = cast(Any, field).__self__._editor()
    path, type_ = (*editor.path, known.wire), known.type.of
    read = [
        item if type(item) in (str, int) else editor.reader.item(type_, item, path)
        for item in items
    ]
    for item in read or [None]:
        editor.remove(known, item)


class _Shortcuts:
    __slots__ = ()

    def _edit(self) -> Editor:
        editor: Editor = cast(Any, self)._editor()
        return editor


def _new_item(editor: Editor, field: str, values: Mapping[str, object]) -> tuple[Assignment, Node]:
    (change,) = editor.changes({field: values})
    return change, change.value[0]


def _item_with(editor: Editor, field: str, key: str, value: object) -> Node | None:
    items = editor.node.values.get(field)
    known = (item for item in items if type(item) is Node) if type(items) is list else ()
    return next((item for item in known if item.values.get(key) == value), None)


class ContainerShortcuts(_Shortcuts):
    __slots__ = ()

    def env_vars(
        self, variables: Mapping[str, EnvValue] | None = None, /, **more: EnvValue
    ) -> Self:
        """Set several entries of `env`, to text or to a source such as `secret_key` or `pod_field`.

        A name that is there already gets the new value, and `None` removes it.
        """
        editor = self._edit()
        if not isinstance(variables, Mapping | None):
            raise editor.reader.error(
                WrongType, editor.path, "env_vars() takes a dict, or keywords"
            )
        given = {**(variables or {}), **more}
        items: dict[str, Node | None] = dict.fromkeys(given)
        for name, value in given.items():
            if isinstance(value, Referable):
                message = f"{name} needs one key; pass k.secret_key(...) or k.config_map_key(...)"
                if isinstance(value, ServiceShortcuts):
                    message = f"{name} needs text; pass the Service's .url() or .host()"
                raise editor.reader.error(WrongType, editor.path, message)
            if value is not None:
                field = "valueFrom" if isinstance(value, HasNode | Mapping) else "value"
                items[name] = _new_item(editor, "env", {"name": name, field: value})[1]
        editor.set_items(editor.node.shape.fields["env"], items)
        return self

    def mount(
        self,
        name: str,
        mount_path: One[str],
        /,
        *,
        config_map: One[str | Ref[ConfigMap]] = None,
        secret: One[str | Ref[Secret]] = None,
        claim: One[str | Ref[PersistentVolumeClaim]] = None,
        empty_dir: EmptyDirVolumeSourceArgs | Data | None = None,
        host_path: One[str] = None,
        read_only: One[bool] = None,
        sub_path: One[str] = None,
        default_mode: One[int] = None,
    ) -> Self:
        """Add an entry to `volume_mounts`, and with a source, the volume `name` to the pod.

        For a scratch folder, pass `empty_dir={}`. `default_mode` gives the files of a ConfigMap or
        a Secret their permissions, such as `0o755` for a script.
        """
        editor = self._edit()
        mount = {"name": name, "mountPath": mount_path, "readOnly": read_only, "subPath": sub_path}
        change, _ = _new_item(editor, "volume_mounts", mount)
        if default_mode is not None and config_map is None and secret is None:
            message = "default_mode of mount() goes with config_map= or secret="
            raise editor.reader.error(InvalidValue, editor.path, message)
        mode = {"defaultMode": default_mode}
        sources = {
            "configMap": None if config_map is None else {"name": config_map, **mode},
            "secret": None if secret is None else {"secretName": secret, **mode},
            "persistentVolumeClaim": None if claim is None else {"claimName": claim},
            "emptyDir": empty_dir,
            "hostPath": None if host_path is None else {"path": host_path},
        }
        if source := {key: value for key, value in sources.items() if value is not None}:
            if len(source) > 1:
                raise editor.reader.error(InvalidValue, editor.path, "mount() takes one source")
            self._add_volume(editor, name, source)
        editor.apply([change])
        return self

    def _add_volume(self, container: Editor, name: str, source: Mapping[str, object]) -> None:
        parent = cast(Any, self)._parent
        if parent is None or "volumes" not in parent._shape.fields:
            message = (
                "mount() adds a volume to the pod, so open the container with pod.containers(...)"
            )
            raise container.reader.error(UsageError, container.path, message)
        pod: Editor = parent._editor()
        change, volume = _new_item(pod, "volumes", {"name": name, **source})
        if (known := _item_with(pod, "volumes", "name", name)) is None:
            pod.apply([change])
        elif snapshot(known) != snapshot(volume):
            message = f"the pod already has another volume called {quoted(name)}, from {known.site}"
            message += "; to mount that one, leave out the source"
            raise container.reader.error(InvalidValue, container.path, message)


class IngressShortcuts(_Shortcuts):
    __slots__ = ()

    def route(
        self,
        service: One[str | Ref[Service]],
        port: int | str,
        /,
        *,
        path: One[str],
        path_type: Literal["Exact", "ImplementationSpecific", "Prefix"],
        host: One[str] = None,
    ) -> Self:
        """Send a path to a Service's port, by its number or name. Each host gets one of `rules`."""
        editor = self._edit()
        if not isinstance(port, int | str):
            message = "the port of route() is a number or a name; for an Output, use rules(...)"
            raise editor.reader.error(WrongType, editor.path, message)
        target = {"name": service, "port": {"name" if isinstance(port, str) else "number": port}}
        entry = {"path": path, "pathType": path_type, "backend": {"service": target}}
        change, rule = _new_item(editor, "rules", {"host": host, "http": {"paths": [entry]}})
        known = _item_with(editor, "rules", "host", host)
        if known and type(paths := known.at("http", "paths")) is list:
            paths += rule.at("http", "paths")
        else:
            editor.apply([change])
        return self


class DataShortcuts(_Shortcuts):
    __slots__ = ()

    def files(self, *paths: FilePath | Iterable[FilePath] | Mapping[str, FilePath]) -> Self:
        """Add each file under its own name, each file in a folder, or files by key from a dict."""
        editor = self._edit()
        return self._add(editor, *file_entries(paths, editor))

    def env_file(self, path: FilePath, /) -> Self:
        """Add a key for each `NAME=value` in a `.env` file."""
        editor = self._edit()
        return self._add(editor, env_entries(path, editor), {})

    def _add(self, editor: Editor, texts: dict[str, str], encoded: dict[str, str]) -> Self:
        is_secret = "string_data" in editor.node.shape.fields
        fields = ("string_data", "data") if is_secret else ("data", "binary_data")
        editor.set(
            {
                field: values
                for field, values in zip(fields, (texts, encoded), strict=True)
                if values
            }
        )
        return self


SHORTCUTS: dict[str, type] = {
    "core.v1.ConfigMap": DataShortcuts,
    "core.v1.Container": ContainerShortcuts,
    "core.v1.Secret": DataShortcuts,
    "core.v1.Service": ServiceShortcuts,
    "networking.v1.IngressSpec": IngressShortcuts,
}
