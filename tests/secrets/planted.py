"""A program with a secret of its own in every place that takes one. A notebook runs it too."""

import base64
import json
import os
import random
from pathlib import Path

import pulumi

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, SecretArgsBuilder
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgsBuilder

SEED = 27
TEMPLATE = """
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  annotations:
    encoded: {{ .Values.encoded | b64enc | quote }}
    login: {{ printf "user:%s" .Values.login | b64enc | quote }}
data:
  url: "db://app:{{ .Values.url }}@db"
  quoted: {{ dict "password" .Values.quoted | toJson | quote }}
  number: {{ .Values.number | quote }}
  lines: |
    key: |
      {{- .Values.lines | nindent 6 }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}-keys}
data:
  fixed: a
  {{- range $key, $flag := .Values.flags }}
  {{ $key }}: {{ $flag | quote }}
  {{- end }}
---
apiVersion: v1
kind: Secret
metadata: {name: {{ .Release.Name }}}
data: {password: {{ .Values.password | b64enc | quote }}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: {{ .Release.Name }}}
template:
  spec:
    containers:
    - {name: app, image: "app:1", env: [{name: PIN, value: {{ .Values.variable | quote }}}]}
"""
TEXTS = ("encoded", "login", "url", "quoted", "password", "variable")
DEFAULTS = json.dumps(dict.fromkeys([*TEXTS, "lines"], "none") | {"number": 1, "flags": {}})


class Planter:
    def __init__(self, turn):
        self.turn, self.planted = turn, {}

    def plain(self, place, digits=False):
        chance = random.Random(f"{SEED} {place} {self.turn}")
        number = chance.randrange(10**5, 10**6)
        self.planted[place] = number if digits else f"s{chance.getrandbits(64):016x}"
        return self.planted[place]

    def secret(self, place, form=lambda value: value, **options):
        return pulumi.Output.secret(form(self.plain(place, **options)))

    def values(self, owner):
        values = {key: self.secret(f"{owner} {key}") for key in TEXTS}
        return values | {
            "quoted": self.secret(f"{owner} quoted", lambda text: f'"<{text}>'),
            "lines": self.secret(f"{owner} lines", lambda text: f"first line\n{text}\n"),
            "number": self.secret(f"{owner} number", digits=True),
            "flags": self.secret(f"{owner} key", lambda text: {text: True}),
        }

    def file(self, owner):
        return self.secret(f"{owner} file", lambda text: pulumi.StringAsset(f"url: {text}"))

    def builders(self):
        k.secret("plain", string_data={"a": self.plain("Secret, as plain text")}).create()
        k.secret("text", string_data={"a": self.secret("Secret's stringData")}).create()
        k.secret("data", data={"a": self.secret("Secret's data", encoded)}).create()
        k.secret("keys", string_data=self.secret("Secret's key", lambda t: {t: "a"})).create()
        k.config_map("value", data={"a": self.secret("ConfigMap's value")}).create()
        k.config_map("keys", data=self.secret("ConfigMap's key", lambda t: {t: "a"})).create()
        k.secret("dict", manifest("Secret", None, self.plain("a manifest as the start"))).create()
        with k.pod_template("pod") as pod, pod.template().spec() as spec:
            pod.metadata().annotations(a=self.secret("annotation"))
            spec.termination_grace_period_seconds(self.secret("number", digits=True))
            with spec.containers(name="app", image="app:1") as c:
                c.env_vars(PIN=self.secret("variable")).args(self.secret("argument"))
        kubeconfig = Path(os.environ["KUBECONFIG"]).read_text()
        text = f"# {self.plain('kubeconfig, as plain text')}\n{kubeconfig}"
        k.provider("other", kubeconfig=text).create()

    def policy(self):
        read, added = {}, self.secret("policy's edit")

        def reads(secret: SecretArgsBuilder) -> None:
            read.update(secret.build().string_data)

        def copies(metadata: ObjectMetaArgsBuilder) -> None:
            if read:
                metadata.annotations(copy=f"was {read['a']}")

        def adds(c: ContainerArgsBuilder) -> None:
            c.env_vars(PIN=added)

        with k.policy(edits=[copies, reads]):
            k.secret("read", string_data={"a": self.plain("policy's copy")}).create()
            k.config_map("copy").create()
        with k.policy(edits=[adds], annotations={"a": self.secret("policy's annotation")}):
            with k.pod_template("edited") as pod:
                pod.template().spec().containers(name="app", image="app:1")

    def charts(self):
        k.config_group("objs", objs=[manifest("ConfigMap", "objs", self.secret("objs"))]).create()
        text = json.dumps(manifest("Secret", "in-yaml", self.plain("Secret in plain YAML")))
        k.config_group("yaml", yaml=text).create()
        with k.helm_chart("chart", chart="./chart", values=self.values("chart's")) as chart:
            chart.edit(k.pod_template).metadata().annotations(a=self.secret("chart's edit"))
        with k.helm_release("release", chart="./chart", name="release") as release:
            release.values(self.values("release's"))
            release.repository_opts(password=self.plain("repository's password, as plain text"))

    def not_expanded(self):
        """Only `--show-secrets` looks into these."""
        text = self.secret("YAML", lambda text: json.dumps(manifest("ConfigMap", "hidden", text)))
        k.config_group("hidden", yaml=text).create()
        k.helm_chart("filed", chart="./chart", value_yaml_files=[self.file("chart's")]).create()
        with k.helm_release("filed", chart="./chart", name="filed-release") as release:
            release.value_yaml_files([self.file("release's")])

    def all(self):
        self.builders(), self.policy(), self.charts()
        if not os.environ.get("ONLY_EXPANDED"):
            self.not_expanded()
        return self.planted


def manifest(kind, name, value):
    data = {"stringData" if kind == "Secret" else "data": {"a": value}}
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name}, **data}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def forms_of(secret):
    """With its base64 at each of the three places where it may start in a longer text."""
    text = str(secret)
    return [text, *(encoded(text[start:])[: (len(text) - start) // 3 * 4] for start in range(3))]
