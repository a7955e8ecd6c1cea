"""How a notebook shows its stack: the objects, the findings and the picture."""

from ..._model.base.errors import DslError, without_warnings
from ..._model.base.messages import quoted
from ..output.table import escaped
from ..render.job import Job
from ..render.running import recorded
from .blocks.keeper import Keeper
from .blocks.snapshot import Snapshot
from .state.workspace import Workspace


class Overview:
    """It needs no Pulumi CLI and no cluster."""

    def __init__(self, keeper: Keeper, workspace: Workspace) -> None:
        self._title = f"Stack {quoted(workspace.name)}"
        blocks = (block.record for block in keeper.blocks.values())
        self._objects = [(record.title, str(record.tree.site)) for record in blocks]
        self._objects += [(k.title, "removed") for k in sorted(keeper.removed)]
        self._findings: list[str] = []
        self._picture = ""
        try:
            self._check(keeper, workspace)
        except DslError as error:
            self._findings.append(str(error))

    def _check(self, keeper: Keeper, workspace: Workspace) -> None:
        keeper.check_last_builders(self._findings.append)
        job = Job(
            self._findings.append,
            workspace.config,
            workspace.name,
            expand="if possible",
            goes_on=True,
        )
        with without_warnings():  # each cell has shown its own
            recording = recorded(Snapshot(keeper).program, job).or_raise()
        self._findings += [*map(str, recording.report.findings), *recording.failures]
        self._findings += [f"{what} is not checked: {why}" for what, why in recording.unchecked]
        self._picture = recording.report.picture.to_mermaid() if recording.objects else ""

    def text(self) -> str:
        objects = [f"  {title} ({place})" for title, place in self._objects]
        return "\n".join([self._title, *objects, *(self._findings or ["no findings"])])

    def markdown(self) -> str:
        rows = [f"| {escaped(title)} | {escaped(place)} |" for title, place in self._objects]
        findings = [f"    {line}" for text in self._findings for line in text.splitlines()]
        parts = [
            [f"**{escaped(self._title)}**"],
            ["| Object | From |", "|:--|:--|", *rows] if rows else ["It has no blocks yet."],
            findings or ["No findings."],
            [f"```mermaid\n{self._picture}```"] if self._picture else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in parts if lines)
