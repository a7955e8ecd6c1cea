"""What a notebook would deploy, and what it exports, with no Pulumi CLI."""

from pathlib import Path

from pulumi_k8s_dsl._tools.notebook.blocks.snapshot import Snapshot
from pulumi_k8s_dsl._tools.notebook.export import Exporter
from pulumi_k8s_dsl._tools.notebook.state.workspace import Workspace
from pulumi_k8s_dsl.testing import render


def deployed(stack, **options):
    return render(Snapshot(stack._keeper).program, secrets="reveal", **options)


def exported(stack, **options):
    """The program, and its manifests."""
    project = Exporter(
        Snapshot(stack._keeper), Workspace("stack", "project", None, {}), Path("project")
    )
    code = compile(project.text, "exported.py", "exec")
    config = project.code.secrets
    return project.text, render(lambda: exec(code, {}), config=config, secrets="reveal", **options)


def sent(manifests):
    """Each resource's manifest and options, by URN."""
    return {options.urn: (one, options) for one, options in manifests._options}
