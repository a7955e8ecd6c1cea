"""Which fields of a custom resource take a resource in place of a name."""

ANY_KIND = ["*"]

# A CRD does not say what its fields name, so there the convention decides. Keys are wire names.
KINDS_IN_CRDS: dict[str, list[str]] = {
    "namespace": ["/Namespace"],
    "secretName": ["/Secret"],
    "serviceAccountName": ["/ServiceAccount"],
    "storageClassName": ["storage.k8s.io/StorageClass"],
    "name": ANY_KIND,
    "*Name": ANY_KIND,
}
