"""A real Jupyter kernel, as a person at a notebook uses it."""

import os
import re
import textwrap
from contextlib import contextmanager
from typing import NamedTuple

from jupyter_client.manager import start_new_kernel


class Shown(NamedTuple):
    """What a cell showed."""

    text: str
    markdown: str
    error: str


class Kernel:
    def __init__(self, manager, client):
        self._manager, self._client = manager, client
        self.prompts = []
        self.everything = ""

    def run(self, code, fails=False, typed=None, on_text=lambda text: None):
        """`typed` answers each prompt, and `on_text` gets what is printed as it comes.

        With `fails=None`, it may fail or not.
        """
        text, markdown, error = [], [], []

        def output(message):
            content = message["content"]
            if "text" in content:
                text.append(content["text"])
                on_text(content["text"])
            elif "data" in content:
                text.append(content["data"]["text/plain"] + "\n")
                markdown.append(content["data"].get("text/markdown", ""))
            error.extend(content.get("traceback", ()))

        def prompt(message):
            self.prompts.append(message["content"])
            self._client.input(typed)

        self._client.execute_interactive(
            textwrap.dedent(code).strip(),
            timeout=170,
            output_hook=output,
            stdin_hook=prompt,
            allow_stdin=typed is not None,
            stop_on_error=False,
        )
        shown = Shown("".join(text), "\n".join(markdown), re.sub(r"\x1b.*?m", "", "\n".join(error)))
        assert fails in (None, bool(shown.error)), "\n".join(shown)
        self.everything += "\n".join(shown)
        return shown

    def interrupt(self):
        self._manager.interrupt_kernel()

    def restart(self):
        self._manager.restart_kernel(now=True)
        self._client.wait_for_ready(timeout=60)


@contextmanager
def kernel_in(folder, env=os.environ):
    manager, client = start_new_kernel(cwd=str(folder), env=dict(env))
    try:
        yield Kernel(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


# With room for more arguments.
FIRST = """
    import os, pulumi, pulumi_k8s_dsl as k
    stack = k.notebook("dev", config={"kubernetes:namespace": os.environ["NAMESPACE"]}%s)
    def claim(name, mode="ReadWriteOnce", **more):
        spec = dict(access_modes=[mode], resources=dict(requests=dict(storage="1Gi")))
        return k.persistent_volume_claim(name, spec=spec, **more).create()
"""
