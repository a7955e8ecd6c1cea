"""What makes objects besides the program itself: a chart, a release or a group of files."""

from typing import NamedTuple

from ..base.messages import quoted

PROVIDER = "pulumi:providers:kubernetes"
CHART, RELEASE = "kubernetes:helm.sh/v4:Chart", "kubernetes:helm.sh/v3:Release"
DIRECTORY = "kubernetes:kustomize/v2:Directory"
CONFIG_FILE, CONFIG_GROUP = "kubernetes:yaml/v2:ConfigFile", "kubernetes:yaml/v2:ConfigGroup"
CHART_TOKENS = (CHART, RELEASE, DIRECTORY, CONFIG_FILE, CONFIG_GROUP)
TOKEN_OF_KIND = {token.rpartition(":")[2]: token for token in CHART_TOKENS}


def title_of(token: str, name: str) -> str:
    return f"{token.rpartition(':')[2]} {quoted(name)}"


class Maker(NamedTuple):
    token: str  # Pulumi's name for its type
    name: str  # the logical one

    def __str__(self) -> str:
        return title_of(self.token, self.name)
