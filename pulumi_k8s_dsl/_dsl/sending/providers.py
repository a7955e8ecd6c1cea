"""Which Kubernetes provider a resource goes to, and how that provider is set up."""

import os
import weakref
from collections.abc import Mapping
from functools import partial
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.tree.references import Target
from ..._model.values.views import value_at
from .targets import DeclaredTarget

_ANY_TYPE = "kubernetes:core/v1:Pod"
# The variable that the provider falls back on for each setting.
VARIABLES = {
    "enableConfigMapMutable": "PULUMI_K8S_ENABLE_CONFIGMAP_MUTABLE",
    "enablePatchForce": "PULUMI_K8S_ENABLE_PATCH_FORCE",
    "enableSecretMutable": "PULUMI_K8S_ENABLE_SECRET_MUTABLE",
    "enableServerSideApply": "PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY",
    "upsertExistingObjects": "PULUMI_K8S_UPSERT_EXISTING_OBJECTS",
}
_STATES: weakref.WeakKeyDictionary[object, pulumi.Output[Any]] = weakref.WeakKeyDictionary()


def chosen_provider(options: Mapping[str, Any]) -> Target | pulumi.ProviderResource | None:
    """The one that `options` name, or else that of their parent. None is the default provider."""
    for provider in [options.get("provider"), *options.get("providers", ())]:
        if isinstance(provider, Target) or (provider and provider.package == "kubernetes"):
            return provider
    parent = options.get("parent")
    if isinstance(parent, DeclaredTarget):
        return chosen_provider(parent.record.options)
    return parent and provider_of(parent)


def provider_of(resource: pulumi.Resource) -> pulumi.ProviderResource | None:
    return resource.get_provider(_ANY_TYPE)


def setting(provider: Target | pulumi.ProviderResource | None, key: str) -> Any:
    """A setting as "true", "false" or None, or an Output of one of those."""
    text = partial(setting_from, key=key)
    if isinstance(provider, pulumi.ProviderResource):  # the SDK's class does not keep its settings
        if provider not in _STATES:
            # With its dependency, some releases would not ask in the preview of a new provider.
            arguments = {"urn": sdk.with_dependencies(provider.urn, set())}
            _STATES[provider] = pulumi.runtime.invoke_output("pulumi:pulumi:getResource", arguments)
        return _STATES[provider].apply(lambda found: text(value_at(found, "state", key)))
    value = provider.given(key) if provider else pulumi.Config("kubernetes").get(key)
    return value.apply(text) if isinstance(value, pulumi.Output) else text(value)


def setting_from(value: object, key: str) -> str | None:
    return os.environ.get(VARIABLES.get(key, "")) if value is None else str(value).lower()
