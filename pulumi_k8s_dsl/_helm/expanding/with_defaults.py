"""A chart that a command is given by its folder, and not by a program."""

from collections.abc import Collection
from pathlib import Path

from ..._model.base.errors import RenderError
from ..._model.yaml.documents import Document, read_documents
from ..sources.helm import Chart
from ..sources.running_tools import scratch_folder
from .random_values import RandomValues, random_values


def read_templated(folder: Path, flags: Collection[str]) -> list[tuple[Document, RandomValues]]:
    """With its default values. The lines are those of what `helm template` prints."""

    def documents() -> list[Document]:
        text = chart.template({"name": "release-name"}, flags)
        return [*read_documents(text, str(folder / "(built)"))]

    with scratch_folder() as scratch:
        chart = Chart({"chart": str(folder.absolute()), "dependencyUpdate": True}, scratch)
        try:
            made = documents()
            random = random_values(
                chart.files, [d.value for d in made], lambda: [d.value for d in documents()]
            )
        except RenderError as error:
            raise RenderError(f"{folder}  is not checked: {error}") from None
    return [*zip(made, random, strict=True)]
