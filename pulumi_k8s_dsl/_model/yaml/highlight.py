"""Colours for YAML in IPython."""

from pygments import highlight
from pygments.formatters import HtmlFormatter, TerminalFormatter
from pygments.lexers.data import YamlLexer
from pygments.style import Style
from pygments.token import Comment, Name, String


class _MidTones(Style):
    """Legible on light and dark themes; everything else takes the theme's own colour."""

    styles = {Comment: "italic #888888", Name.Tag: "#2b7fd4", String: "#c2632a"}  # noqa: RUF012


def as_html(text: str) -> str:
    formatter = HtmlFormatter(style=_MidTones, noclasses=True, nowrap=True)
    return f'<pre style="font-family: monospace">{highlight(text, YamlLexer(), formatter)}</pre>'


def for_terminal(text: str) -> str:
    return highlight(text, YamlLexer(), TerminalFormatter())
