"""What a comparison calls a record. One from a file has no URN."""

import json
from collections.abc import Hashable

from ..._model.base.messages import quoted
from ..._model.base.urns import Urn
from ..._model.records.record import Record
from ..._model.values.identity import metadata_of, name_of, namespace_of
from ..._model.values.nodes import SCALARS
from ..._model.values.secrets import with_secret_data
from ..._model.values.special import Asset, Body, Secret, revealed
from ..._model.values.walking import mapped

CREDENTIALS = ("kubeconfig", "repositoryOpts")  # inputs that may not be marked as secrets


def to_compare(inputs: Body) -> Body:
    """With a mark on each secret, and with plain data for each asset."""
    credentials = {key: Secret(revealed(inputs[key])) for key in inputs.keys() & CREDENTIALS}
    body = mapped(inputs | credentials, lambda v: v.fields if type(v) is Asset else v, SCALARS)
    return with_secret_data(body)


def is_manifest(one: Record) -> bool:
    return one.body.keys() >= {"apiVersion", "kind"}


def kind_label(one: Record) -> str:
    """That of a patch ends in "Patch"."""
    if one.is_in_release or not one.urn:
        return one.kind_name
    token = Urn.of(one.urn).token
    return "Provider" if token.startswith("pulumi:providers:") else token.rpartition(":")[2]


def type_label(one: Record) -> str:
    return one.type if is_manifest(one) else kind_label(one)


def is_patch(one: Record) -> bool:
    return kind_label(one) == f"{one.body.get('kind')}Patch"


def name_in_urn(one: Record) -> str:
    return Urn.of(one.urn).name if one.urn else ""


def open_metadata(one: Record) -> Body:
    """Without what is secret."""
    return {key: v for key, v in metadata_of(one.body).items() if type(v) is not Secret}


def names_of(one: Record) -> tuple[str, str]:
    """Its namespace and its name."""
    body = {"metadata": open_metadata(one)}
    return namespace_of(body), name_of(body) or name_in_urn(one)


def label(one: Record) -> str:
    title = f"{kind_label(one)} {quoted('/'.join(filter(None, names_of(one))))}"
    return f"{title} in {quoted(one.file)}" if one.file else title


def place_of(one: Record) -> Hashable:
    """What the cluster knows it by."""
    namespace, name = names_of(one)
    return type_label(one), is_patch(one), namespace or "default", name


def as_json(value: object) -> str:
    """To tell equal values. It has the secrets in it."""
    return json.dumps(
        value, sort_keys=True, default=lambda v: [v.value] if type(v) is Secret else str(v)
    )
