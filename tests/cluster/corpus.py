"""Reads the corpus, and checks manifests as `check` does."""

import json

from pulumi_k8s_dsl._checks.objects import in_files as files
from pulumi_k8s_dsl._checks.stack.report import check_stack
from pulumi_k8s_dsl._model.base.errors import DslError
from pulumi_k8s_dsl._model.records.settings import Settings
from pulumi_k8s_dsl._model.yaml.documents import EXTENSIONS, read_documents
from pulumi_k8s_dsl._tools.generate.known_kinds import KnownKinds


def objects_in(path):
    """Those of a file or a folder, less the files that are no manifests."""
    found = []
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        try:
            text = file.read_text("utf-8") if file.suffix in EXTENSIONS else ""
            found += [document.value for document in read_documents(text, file.name)]
        except DslError:
            continue
    return found


def stack_objects(manifests, kubernetes=None):
    documents = [d for manifest in manifests for d in read_documents(json.dumps(manifest), "a")]
    return list(files.objects_in(documents, Settings(kubernetes=kubernetes), KnownKinds().near))


def findings_of(manifests, kubernetes=None):
    return check_stack(stack_objects(manifests, kubernetes)).findings
