# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class ReleaseArgs(_t.Args):
    allow_null_values: _t.Held[bool] = None
    atomic: _t.Held[bool] = None
    chart: _t.Held[str] = None
    cleanup_on_fail: _t.Held[bool] = None
    compat: _t.Held[Literal["true"]] = None
    create_namespace: _t.Held[bool] = None
    dependency_update: _t.Held[bool] = None
    description: _t.Held[str] = None
    devel: _t.Held[bool] = None
    disable_crd_hooks: _t.Held[bool] = None
    disable_openapi_validation: _t.Held[bool] = None
    disable_webhooks: _t.Held[bool] = None
    force_update: _t.Held[bool] = None
    keyring: _t.Held[str] = None
    lint: _t.Held[bool] = None
    manifest: Any = None
    max_history: _t.Held[int] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    postrender: _t.Held[str] = None
    recreate_pods: _t.Held[bool] = None
    render_subchart_notes: _t.Held[bool] = None
    replace: _t.Held[bool] = None
    repository_opts: _t.Held[RepositoryOptsArgs] = None
    reset_values: _t.Held[bool] = None
    resource_names: _t.HeldMap[_t.HeldList[str]] = None
    reuse_values: _t.Held[bool] = None
    skip_await: _t.Held[bool] = None
    skip_crds: _t.Held[bool] = None
    take_ownership: _t.Held[bool] = None
    timeout: _t.Held[int] = None
    value_yaml_files: _t.HeldList[_t.Asset] = None
    values: Any = None
    verify: _t.Held[bool] = None
    version: _t.Held[str] = None
    wait_for_jobs: _t.Held[bool] = None

class _Release_Keywords(TypedDict, total=False):
    allow_null_values: _t.One[bool]
    atomic: _t.One[bool]
    chart: _t.One[str]
    cleanup_on_fail: _t.One[bool]
    compat: _t.One[Literal["true"] | _t.LateText]
    create_namespace: _t.One[bool]
    dependency_update: _t.One[bool]
    description: _t.One[str]
    devel: _t.One[bool]
    disable_crd_hooks: _t.One[bool]
    disable_openapi_validation: _t.One[bool]
    disable_webhooks: _t.One[bool]
    force_update: _t.One[bool]
    keyring: _t.One[str]
    lint: _t.One[bool]
    manifest: object
    max_history: _t.One[int]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    postrender: _t.One[str]
    recreate_pods: _t.One[bool]
    render_subchart_notes: _t.One[bool]
    replace: _t.One[bool]
    repository_opts: _t.One[_RepositoryOpts_Value]
    reset_values: _t.One[bool]
    resource_names: _t.Entries[_t.Items[str]]
    reuse_values: _t.One[bool]
    skip_await: _t.One[bool]
    skip_crds: _t.One[bool]
    take_ownership: _t.One[bool]
    timeout: _t.One[int]
    value_yaml_files: _t.Many[_t.Asset]
    values: object
    verify: _t.One[bool]
    version: _t.One[str]
    wait_for_jobs: _t.One[bool]

class _Release_Fields:
    def allow_null_values(self, value: _t.One[bool], /) -> Self: ...
    def atomic(self, value: _t.One[bool], /) -> Self: ...
    def chart(self, value: _t.One[str], /) -> Self: ...
    def cleanup_on_fail(self, value: _t.One[bool], /) -> Self: ...
    def compat(self, value: _t.One[Literal["true"] | _t.LateText], /) -> Self: ...
    def create_namespace(self, value: _t.One[bool], /) -> Self: ...
    def dependency_update(self, value: _t.One[bool], /) -> Self: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def devel(self, value: _t.One[bool], /) -> Self: ...
    def disable_crd_hooks(self, value: _t.One[bool], /) -> Self: ...
    def disable_openapi_validation(self, value: _t.One[bool], /) -> Self: ...
    def disable_webhooks(self, value: _t.One[bool], /) -> Self: ...
    def force_update(self, value: _t.One[bool], /) -> Self: ...
    def keyring(self, value: _t.One[str], /) -> Self: ...
    def lint(self, value: _t.One[bool], /) -> Self: ...
    def manifest(self, value: object = ..., /, **entries: object) -> Self: ...
    def max_history(self, value: _t.One[int], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def postrender(self, value: _t.One[str], /) -> Self: ...
    def recreate_pods(self, value: _t.One[bool], /) -> Self: ...
    def render_subchart_notes(self, value: _t.One[bool], /) -> Self: ...
    def replace(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def repository_opts(self, /, **fields: Unpack[_RepositoryOpts_Keywords]) -> RepositoryOptsArgsBuilder: ...
    @_overload
    def repository_opts(self, value: _t.One[_RepositoryOpts_Value], /) -> Self: ...
    def reset_values(self, value: _t.One[bool], /) -> Self: ...
    def resource_names(self, value: _t.Entries[_t.Items[str]] = ..., /, **entries: _t.One[_t.Items[str]]) -> Self: ...
    def reuse_values(self, value: _t.One[bool], /) -> Self: ...
    def skip_await(self, value: _t.One[bool], /) -> Self: ...
    def skip_crds(self, value: _t.One[bool], /) -> Self: ...
    def take_ownership(self, value: _t.One[bool], /) -> Self: ...
    def timeout(self, value: _t.One[int], /) -> Self: ...
    def value_yaml_files(self, *items: _t.Many[_t.Asset]) -> Self: ...
    def values(self, value: object = ..., /, **entries: object) -> Self: ...
    def verify(self, value: _t.One[bool], /) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...
    def wait_for_jobs(self, value: _t.One[bool], /) -> Self: ...

class ReleaseArgsBuilder(_Release_Fields, _t.Builder[ReleaseArgs]):
    def __init__(self, base: _Release_Value = ..., /, **fields: Unpack[_Release_Keywords]) -> None: ...

class _Release_Factory(_t.Factory[_sdk.helm.v3.Release]):
    def __call__(self, name: str, args: _Release_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Release_Keywords]) -> ReleaseResourceBuilder: ...

class ReleaseResourceBuilder(_t.ChartMethods, _Release_Fields, _t.ResourceBuilder[ReleaseArgs, _sdk.helm.v3.Release]): ...

@_attrs.frozen(kw_only=True)
class RepositoryOptsArgs(_t.Args):
    ca_file: _t.Held[str] = None
    cert_file: _t.Held[str] = None
    key_file: _t.Held[str] = None
    password: _t.Held[str] = None
    repo: _t.Held[str] = None
    username: _t.Held[str] = None

class _RepositoryOpts_Keywords(TypedDict, total=False):
    ca_file: _t.One[str]
    cert_file: _t.One[str]
    key_file: _t.One[str]
    password: _t.One[str]
    repo: _t.One[str]
    username: _t.One[str]

class RepositoryOptsArgsBuilder(_t.Builder[RepositoryOptsArgs]):
    def __init__(self, base: _RepositoryOpts_Value = ..., /, **fields: Unpack[_RepositoryOpts_Keywords]) -> None: ...
    def ca_file(self, value: _t.One[str], /) -> Self: ...
    def cert_file(self, value: _t.One[str], /) -> Self: ...
    def key_file(self, value: _t.One[str], /) -> Self: ...
    def password(self, value: _t.One[str], /) -> Self: ...
    def repo(self, value: _t.One[str], /) -> Self: ...
    def username(self, value: _t.One[str], /) -> Self: ...

_Release_Value: TypeAlias = ReleaseArgs | ReleaseArgsBuilder | _t.Data | _sdk.helm.v3.ReleaseArgs
_RepositoryOpts_Value: TypeAlias = RepositoryOptsArgs | RepositoryOptsArgsBuilder | _t.Data | _sdk.helm.v3.RepositoryOptsArgs

release: _Release_Factory
