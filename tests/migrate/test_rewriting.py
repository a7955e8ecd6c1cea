"""What `migrate` writes. With `proves=True`, both programs also run, and send the same."""

import codecs
import re
import subprocess
import sys
import textwrap

import pytest

from ..support import PROGRAMS, ROOT, write
from .conftest import HEAD


def text(source):
    return textwrap.dedent(source).lstrip("\n")


def test_args_and_dicts_of_both_spellings_become_one_block(rewritten):
    assert rewritten(
        """
        labels = {"app": "web"}
        web = k8s.apps.v1.Deployment(
            "web",
            api_version="apps/v1",
            spec=k8s.apps.v1.DeploymentSpecArgs(
                selector={"match_labels": labels},
                template={
                    "metadata": dict(labels=labels),
                    "spec": {
                        "containers": [
                            k8s.core.v1.ContainerArgs(
                                image=f"web:{1 + 1}",
                                name="app",
                                ports=[{"containerPort": 80}],
                                env=[{"name": "A", "value": "a"}, {"name": "B", "value": str(2)}],
                            )
                        ]
                    },
                },
            ),
            opts=pulumi.ResourceOptions(protect=True),
        )
        pulumi.export("name", web.metadata.name)
        """,
        proves=True,
    ) == text("""
        labels = {"app": "web"}
        with k.deployment("web") as deployment:
            with (
                deployment.pod(labels=labels) as pod,
                pod.containers(name="app", image=f"web:{1 + 1}") as c,
            ):
                c.ports(container_port=80)
                c.env_vars(A="a", B=str(2))
            deployment.opts(protect=True)
        web = deployment.resource
        pulumi.export("name", web.metadata.name)
    """)
    assert "1 call rewritten (1 proven, 0 not proven), 0 left" in rewritten.said


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("import pulumi_kubernetes", "pulumi_kubernetes.core.v1.Secret"),
        ("import pulumi_kubernetes.core.v1 as core", "core.Secret"),
        ("from pulumi_kubernetes import core", "core.v1.Secret"),
        ("from pulumi_kubernetes.core.v1 import Secret as S", "S"),
        ("from pulumi_kubernetes.core.v1.Secret import Secret", "Secret"),
    ],
)
def test_any_import_is_followed_and_then_goes(rewritten, line, name):
    assert rewritten(f'{line}\n{name}("a")\n', head="") == (
        'import pulumi_k8s_dsl as k\nk.secret("a").create()\n'
    )


def test_an_import_that_is_still_used_stays_with_its_comments(rewritten):
    source = """
        from pulumi_kubernetes.core.v1 import *
        from pulumi_kubernetes.apps.v1 import (
            DaemonSet,  # for the type
            StatefulSet,
        )
        a: "DaemonSet"
        Secret("a"), StatefulSet("b")
    """
    assert rewritten(source, head="") == text("""
        import pulumi_k8s_dsl as k
        from pulumi_kubernetes.core.v1 import *
        # for the type
        from pulumi_kubernetes.apps.v1 import DaemonSet
        a: "DaemonSet"
        k.secret("a").create().resource, k.stateful_set("b").create().resource
    """)


@pytest.mark.parametrize("names", ["*", "(\n    k8s,\n)"])
def test_an_import_that_another_file_takes_from_here_stays(migrate, tmp_path, names):
    base = write(tmp_path / "base.py", HEAD + 'k8s.core.v1.Secret("a")')
    (tmp_path / "app.py").write_text(f"from base import {names}")
    migrate(".", "--write")
    assert "import pulumi_kubernetes as k8s\nk.secret" in base.read_text()


def test_new_names_shadow_nothing_and_a_shadowed_import_is_no_resource(rewritten):
    assert rewritten("""
        secret = [k for k in "ab"]
        def make(k8s):
            return k8s.core.v1.Secret("a")
        k8s.core.v1.Secret("b", opts=pulumi.ResourceOptions(protect=True))
    """).splitlines()[2:] == [
        '    return k8s.core.v1.Secret("a")',
        'with dsl.secret("b") as secret_builder:',
        "    secret_builder.opts(protect=True)",
    ]


def test_a_resource_works_wherever_it_stood(rewritten):
    rewritten(
        """
        from pulumi_kubernetes.core.v1 import ConfigMap, Namespace
        options = pulumi.ResourceOptions(protect=True)
        made = []

        class App(pulumi.ComponentResource):
            shared = ConfigMap("a", opts=options)

            def __init__(self):
                super().__init__("a:b:App", "app")
                self.own: ConfigMap = ConfigMap("b", opts=pulumi.ResourceOptions(parent=self))

        def make(name, **more):
            return (
                ConfigMap(name, data={"a": "b"}, opts=options, **more)
            )

        made.append(ConfigMap("c", options))
        made += [ConfigMap(name) for name in "de"]
        made.append(ConfigMap("f") if made else None)
        pass; ConfigMap("g", opts=options)
        if made: made.append(ConfigMap(resource_name="h", opts=options))
        pulumi.Output.from_input("i").apply(lambda name: ConfigMap(name))
        ConfigMap(
            "j",
            metadata={"namespace": Namespace("n").metadata.name},
            opts=pulumi.ResourceOptions(depends_on=[*made, App().own, make("k", immutable=True)]),
        )
        """,
        proves=True,
    )
    assert "11 calls rewritten (11 proven, 0 not proven), 0 left" in rewritten.said


def test_patches_custom_resources_charts_and_providers(rewritten, tmp_path):
    write(tmp_path / "chart" / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
    after = rewritten(
        """
        provider = k8s.Provider("p", kubeconfig="file", namespace="a")
        k8s.apps.v1.DeploymentPatch(
            "a",
            metadata=k8s.meta.v1.ObjectMetaPatchArgs(name="a"),
            spec={
                "selector": {"matchLabels": {"a": "b"}},
                "template": {"metadata": {"labels": {"a": "b"}}, "spec": {"nodeName": "a"}},
            },
        )
        k8s.apiextensions.CustomResource("a", "a.example/v1", "Thing", {"snake_case": None})
        k8s.helm.v3.Release(
            "a",
            k8s.helm.v3.ReleaseArgs(chart="./chart", values={"a": None}),
            pulumi.ResourceOptions(provider=provider),
        )
        k8s.helm.v4.Chart("b", chart="./chart")
        """,
        proves=True,
    )
    assert "k8s" not in after and "5 calls rewritten (5 proven" in rewritten.said


def test_comments_stay_beside_their_fields(rewritten):
    assert rewritten("""
        k8s.core.v1.Pod(  # the call
            "a",
            kind="Pod",  # is dropped
            spec={
                "containers": [
                    {
                        "name": "app",
                        # above the image
                        "image": "a",  # beside the image
                        "tty": True,  # beside tty
                        "env": [
                            # above A
                            {"name": "A", "value": "a"},
                            {"name": "B", "value": "b"},  # beside B
                            # {"name": "C"},
                        ],
                    }
                ],
            },
        )  # the end
    """) == text("""
        # the call
        # is dropped
        with k.pod("a") as pod, pod.spec().containers(name="app") as c:
            # above the image
            c.image("a")  # beside the image
            c.tty(True)  # beside tty
            c.env_vars(
                # above A
                A="a",
                B="b",  # beside B
                # {"name": "C"},
            )  # the end
    """)


def test_expressions_with_effects_keep_their_order(rewritten):
    after = rewritten(
        """
        numbers = iter("123")
        k8s.core.v1.ConfigMap(
            "a",
            data={"first": next(numbers), "second": next(numbers)},
            metadata={"name": "n" + next(numbers)},
        )
        """,
        proves=True,
    )
    assert after.index("data=") < after.index("metadata=") and "1 proven" in rewritten.said


def test_a_value_that_may_be_none_gets_no_shortcut(rewritten):
    after = rewritten("""
        import os
        env = {"name": "a", "image": "a"}
        k8s.core.v1.Pod("a", spec={"containers": [{"name": "a", "env": [
            {"name": "A", "value": os.environ.get("A")}, {"name": "B", "value": "b"},
        ]}, env]})
    """)
    assert 'c.env(name="A", value=os.environ.get("A"))' in after and "containers(env)" in after


def test_what_a_builder_would_change_or_refuse_is_sent_as_before(rewritten):
    after = rewritten(
        """
        k8s.core.v1.Pod("a", metadata={"creationTimestamp": None, "labels": {"a": 1}}, spec={
            "containers": [{"name": "a", "image": "a", "resources": {"limits": {"cpu": 1}}}],
            "securityContext": {"misspelt": True},
        })
        """
    )
    for part in ("(k.unchecked(None))", "a=k.unchecked(1)", "cpu=k.unchecked(1)", '{"misspelt'):
        assert part in after.replace("=k.unchecked(None)", "(k.unchecked(None))")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ('k8s.helm.v3.Chart("a", None)', "3  Chart stays as it is: the older helm.v3.Chart"),
        ("k8s.core.v1.Secret(*names)", "its arguments come from `*`"),
        ('k8s.core.v1.Secret("a", second)', "may be args or opts"),
        ('k8s.core.v1.Secret("a", dta={})', 'has no field "dta"'),
        ('d = {}\nk8s.core.v1.Secret("a", data=d)\nd["a"] = "b"', "line 5 changes d"),
        ('d = {}\ndef f(): d.clear()\nk8s.core.v1.Secret("a", data=d)', "line 4 changes d"),
        ('d = {}\ndef f(a): a.clear()\nk8s.core.v1.Secret("a", data=d)\nf(d)', "line 6 changes d"),
        ('def f(s): s.d.clear()\ndef g(s): k8s.core.v1.Secret("a", data=s.d)', "changes s.d"),
        ('k8s.Provider("a", opts=pulumi.ResourceOptions(transformations=[]))', "get dicts"),
        ('d = {}\nfor a in "ab":\n d[a] = a\n k8s.core.v1.Secret(a, data=d)', "line 5 changes d"),
        (
            'import pulumi_k8s_dsl as k\nwith k.scope(namespace="a"):\n k8s.core.v1.Secret("a")',
            "the scope in line 4 would reach a builder",
        ),
    ],
)
def test_what_is_not_safe_stays_and_is_listed(rewritten, tmp_path, source, reason):
    rewritten(source)
    assert (tmp_path / "__main__.py").read_text() == HEAD + source and reason in rewritten.said


@pytest.mark.parametrize(
    ("ending", "unit", "start", "encoding"),
    [
        ("\r\n", "    ", "\ufeff", "utf-8"),
        ("\n", "\t", "", "utf-8"),
        ("\n", "  ", "# coding: latin-1\n", "latin-1"),
    ],
)
def test_a_file_is_saved_as_it_was(migrate, tmp_path, ending, unit, start, encoding):
    def saved(source):
        source = text(source).replace("    ", unit).replace("KEPT", "    kept")
        return (start + source).replace("\n", ending).encode(encoding)

    file = tmp_path / "app.py"
    file.write_bytes(
        saved("""
        import pulumi_kubernetes as k8s
        def make(options):
            k8s.core.v1.ConfigMap("é", opts=options, data={"a": '''
        KEPT'''})
    """)
    )
    file.chmod(0o755)
    migrate(file, "--write")
    assert file.stat().st_mode & 0o777 == 0o755
    assert file.read_bytes() == saved("""
        import pulumi_k8s_dsl as k
        def make(options):
            with k.config_map("é") as config_map:
                config_map.data(a='''
        KEPT''')
                config_map.opts(options)
    """)


def test_without_write_it_prints_a_diff_that_applies(migrate, tmp_path):
    calls = "".join(f'k8s.core.v1.Secret(\n"s{n}")\n' + "pass\n" * n for n in range(9))
    file = write(tmp_path / "app.py", HEAD + calls + 'k8s.core.v1.Secret("last")')
    before = file.read_text()
    printed = migrate("app.py")
    assert file.read_text() == before and "is not proven: it is in no Pulumi project" in printed.err
    subprocess.run(["git", "apply", "-p0"], input=printed.out, text=True, check=True)
    patched = file.read_text()
    file.write_text(before)
    migrate("app.py", "--write")
    assert file.read_text() == patched != before


def test_a_broken_file_is_named_and_does_not_stop_the_others(migrate, tmp_path):
    write(tmp_path / "bad.py", HEAD + "def (")
    (tmp_path / "wide.py").write_bytes(codecs.BOM_UTF16_LE + HEAD.encode("utf-16-le"))
    good = write(tmp_path / "good.py", HEAD + 'k8s.core.v1.Secret("a")')
    said = migrate(".", "--write", status=2).err
    assert "bad.py:3  not valid Python" in said and "wide.py" in said
    assert "k.secret" in good.read_text()


def test_the_example_of_the_manual(rewritten):
    page = (ROOT / "docs" / "migrate.md").read_text()
    before, after = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert rewritten(before, head="", proves=True) == after


@pytest.mark.long
@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]]
)
def test_a_program_that_passed_a_type_checker_still_does(rewritten, tmp_path, checker):
    more = """
        def make(sort: pulumi.Input[str], labels: dict[str, str] | None) -> k8s.core.v1.Service:
            ports = [k8s.core.v1.ServicePortArgs(port=80)]
            return k8s.core.v1.Service(
                "more", metadata={"labels": labels or {}}, spec={"type": sort, "ports": ports}
            )
    """
    source = (PROGRAMS / "shop_args.py").read_text() + "import pulumi_kubernetes as k8s\n"
    rewritten(source + textwrap.dedent(more), head="")
    done = subprocess.run([sys.executable, "-m", *checker, "__main__.py"], capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
