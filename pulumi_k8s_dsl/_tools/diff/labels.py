"""What a comparison calls a record. One from a file has no URN."""

import json
from collections.abc import Hashable

from ..._model.base.messages import quoted
from ..._model.base.urns import Urn
from ..._model.records.makers import PROVIDER
from ..._model.records.record import Record
from ..._model.values.identity import metadata_of, name_of, namespace_of
from ..._model.values.nodes import SCALARS
from ..._model.values.secrets import has_a_secret, with_secret_data
from ..._model.values.special import Asset, Body, Secret, revealed
from ..._model.values.walking import mapped

DEFAULT_PROVIDER = f"::{PROVIDER}::default"  # the end of its URN
CREDENTIALS = ("kubeconfig", "repositoryOpts")  # inputs that may not be marked as secrets


def to_compare(inputs: Body) -> Body:
    """With a mark on each secret, and with plain data for each asset."""
    credentials = {key: Secret(revealed(inputs[key])) for key in inputs.keys() & CREDENTIALS}
    if has_a_secret(inputs.get("yaml")):
        credentials["yaml"] = Secret(inputs["yaml"])
    body = mapped(inputs | credentials, lambda v: v.fields if type(v) is Asset else v, SCALARS)
    return with_secret_data(body)


def is_manifest(record: Record) -> bool:
    return record.body.keys() >= {"apiVersion", "kind"}


def kind_label(record: Record) -> str:
    """That of a patch ends in "Patch"."""
    if record.is_in_release or not record.urn:
        return record.kind_name
    token = Urn.of(record.urn).token
    return "Provider" if token.startswith("pulumi:providers:") else token.rpartition(":")[2]


def type_label(record: Record) -> str:
    return record.type if is_manifest(record) else kind_label(record)


def is_patch(record: Record) -> bool:
    return kind_label(record) == f"{record.body.get('kind')}Patch"


def name_in_urn(record: Record) -> str:
    return Urn.of(record.urn).name if record.urn else ""


def open_metadata(record: Record) -> Body:
    """Without what is secret."""
    return {key: v for key, v in metadata_of(record.body).items() if type(v) is not Secret}


def names_of(record: Record) -> tuple[str, str]:
    """Its namespace and its name."""
    body = {"metadata": open_metadata(record)}
    return namespace_of(body), name_of(body) or name_in_urn(record)


def label(record: Record) -> str:
    title = f"{kind_label(record)} {quoted('/'.join(filter(None, names_of(record))))}"
    return f"{title} in {quoted(record.file)}" if record.file else title


def place_of(record: Record) -> Hashable:
    """What the cluster knows it by."""
    namespace, name = names_of(record)
    return type_label(record), is_patch(record), namespace or "default", name


def as_json(value: object) -> str:
    """To tell equal values. It has the secrets in it."""
    return json.dumps(
        value, sort_keys=True, default=lambda v: [v.value] if type(v) is Secret else str(v)
    )
