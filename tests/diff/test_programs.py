"""`diff` of two revisions of a program says 0 only if `pulumi up` would change nothing."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from ..support import write
from .conftest import write_all

pytestmark = pytest.mark.long

REPLICAS = 'k.lease("a", spec={"lease_transitions": config.get_int("n")}).create()'
LIBRARY = 'import acme\nk.lease("a", spec={"holder_identity": acme.HOLDER}).create()'
URL = """
    ref = pulumi.StackReference("acme/db/prod")
    url = pulumi.Output.concat("postgres://", ref.require_output("primary"), ":5432")
    k.config_map("a", data={"url": url}).create()
"""


def stack_file(**settings):
    return json.dumps({"config": {key.replace("__", ":"): v for key, v in settings.items()}})


def kubeconfig(**servers):
    clusters = [{"name": name, "cluster": {"server": url}} for name, url in servers.items()]
    contexts = [{"name": name, "context": {"cluster": name}} for name in servers]
    return json.dumps({"clusters": clusters, "contexts": contexts})


def test_the_config_of_the_only_stack_is_read(change):
    old = {"__main__.py": REPLICAS, "Pulumi.prod.yaml": stack_file(n=1)}
    assert change(old, {"Pulumi.prod.yaml": stack_file(n=2)}) == (
        '~ update Lease "a"\n    spec.leaseTransitions: 1 -> 2\n1 to update\n'
    )


def test_each_stack_is_compared_and_named(change):
    old = {"__main__.py": REPLICAS, **{f"Pulumi.{s}.yaml": stack_file(n=1) for s in "ab"}}
    new = {"__main__.py": f"{REPLICAS}\nk.lease('b').create()", "Pulumi.b.yaml": stack_file(n=2)}
    assert change(old, new).splitlines()[:2] == [
        '+ create Lease "b"',
        '~ update Lease "a" in stack "b"',
    ]


def test_a_new_stack_creates_all_and_a_broken_one_is_named(change):
    old = {"__main__.py": REPLICAS.replace("get_int", "require_int")}
    text = change(old, {"Pulumi.a.yaml": stack_file(n=1), "Pulumi.b.yaml": "{}"}, status=2)
    assert '+ create Lease "a" in stack "a"' in text
    assert 'not compared: the program in stack "b"' in text and "missing config app:n" in text


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_misspelt_stack_is_named_in_the_summary(change, form):
    old = {"__main__.py": REPLICAS, "Pulumi.prod.yaml": stack_file(n=1)}
    text = change(old, {}, "--stack", "prdo", "--format", form, status=2)
    assert 'not compared: the config of stack "prdo"' in text and "no changes" not in text


@pytest.mark.parametrize(
    ("servers", "last_line"),
    [({"a": "https://a", "b": "https://b"}, "2 to replace"), ({"a": "s", "b": "s"}, "1 to update")],
)
def test_another_cluster_replaces_every_object(change, servers, last_line):
    old, new = (
        {"Pulumi.dev.yaml": stack_file(kubernetes__context=c, kubernetes__kubeconfig="kube.json")}
        for c in "ab"
    )
    text = change({"__main__.py": REPLICAS, "kube.json": kubeconfig(**servers), **old}, new)
    assert (
        'Provider "default"' in text
        and 'context: "a" -> "b"' in text
        and text.endswith(f"{last_line}\n")
    )


def test_a_context_alone_sends_only_new_objects_elsewhere(change):
    old, new = ({"Pulumi.dev.yaml": stack_file(kubernetes__context=c)} for c in "ab")
    text = change({"__main__.py": REPLICAS, **old}, new)
    assert "new ones may go to another cluster" in text and "Lease" not in text


@pytest.mark.parametrize("way", ["path", "import hook", "own line"])
def test_the_old_side_gets_the_old_library(change, tmp_path, monkeypatch, way):
    program = LIBRARY
    if way == "path":
        monkeypatch.syspath_prepend(tmp_path / "src")
    elif way == "own line":
        program = f"import sys; sys.path.append({str(tmp_path / 'src')!r})\n{LIBRARY}"
    else:  # as setuptools installs a project with `-e`
        hook = f"""
            import sys, importlib.util as util
            class Finder:
                def find_spec(name, path, target=None):
                    file = {str(tmp_path / "src/acme/__init__.py")!r}
                    return util.spec_from_file_location(name, file) if name == "acme" else None
            sys.meta_path.append(Finder)
        """
        site = write(tmp_path.with_name(f"{tmp_path.name}-site") / "sitecustomize.py", hook)
        monkeypatch.setenv("PYTHONPATH", str(site.parent), prepend=os.pathsep)
    old = {
        "__main__.py": program,
        "src/acme/__init__.py": "from .names import HOLDER",
        "src/acme/names.py": "HOLDER = 'old'",
    }
    assert '"old" -> "newer"' in change(old, {"src/acme/names.py": "HOLDER = 'newer'"})


def test_other_versions_of_packages_are_not_compared(change):
    old = {"__main__.py": REPLICAS, "requirements.txt": "acme==1"}
    change(old, {"requirements.txt": "# pinned\nacme==1"}, status=0)
    text = change(old, {"requirements.txt": "acme==2"}, status=2)
    assert "not compared: the change to requirements.txt" in text


def test_a_link_by_its_full_path_leads_into_the_old_revision(change, tmp_path):
    (tmp_path / "linked.txt").symlink_to(tmp_path / "real.txt")
    program = 'k.lease("a", spec={"holder_identity": open("linked.txt").read().strip()}).create()'
    assert '"a" -> "b"' in change({"__main__.py": program, "real.txt": "a"}, {"real.txt": "b"})


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("5432", "6432", '"postgres://[unknown: stack acme/db/prod outputs.primary]:6432"'),
        ("primary", "replica", "outputs.replica]:5432"),
        ("db/prod", "db/test", "stack acme/db/test"),
    ],
)
def test_an_unknown_value_knows_where_it_comes_from(edit, old, new, shown):
    assert shown in edit(URL, old, new)


def test_the_same_unknown_value_is_no_change(edit):
    assert edit(URL, "url = ", "url = other = ", status=0) == "no changes\n"


def test_other_code_on_an_unknown_value_is_a_change(edit):
    program = URL.replace('"primary")', '"primary").apply(lambda host: host.upper())')
    assert "by other code" in edit(program, "upper", "lower")


@pytest.mark.parametrize(
    "step", ["str.upper", "lambda v: str(len(v))", "lambda v: json.loads(v)['a']"]
)
def test_a_secret_that_goes_through_an_apply_is_followed(change, step):
    program = (
        f'k.secret("a", string_data={{"a": config.require_secret("s").apply({step})}}).create()'
    )
    old, new = ({"Pulumi.dev.yaml": stack_file(s={"secure": text})} for text in ("v1:a", "v1:b"))
    change({"__main__.py": program, **old}, {}, status=0)
    assert "stringData.a: changed (secret)" in change(old, new)


def test_a_secret_that_no_object_shows_is_not_compared(change):
    program = f"""if ("<%s" % config.require("s")).endswith("on"): {REPLICAS}"""
    old, new = ({"Pulumi.dev.yaml": stack_file(s={"secure": text})} for text in ("v1:a", "v1:b"))
    assert "the secret setting app:s" in change({"__main__.py": program, **old}, new, status=2)


def test_an_object_in_an_apply_that_cannot_run_is_not_compared(edit):
    program = """
        ref = pulumi.StackReference("acme/db/prod")
        ref.get_output("name").apply(lambda name: k.lease(name).create())
    """
    text = edit(program, "lambda name: k.lease(name).create()", "lambda name: None", status=2)
    assert "__main__.py:4  an apply is not compared" in text


def test_a_value_of_another_provider_changes_with_its_inputs(edit):
    program = """
        props = {"length": 8, "result": None}
        password = pulumi.CustomResource("random:index:Password", "db", props)
        pulumi.CustomResource("cloud:index:Bucket", "files", {"region": "north"})
        k.secret("db", string_data={"a": password.result}).create()
    """
    assert 'Secret "db" is not compared: it has a value of Password "db"' in edit(
        program, "8", "9", status=2
    )
    assert 'differ too: Bucket "files"' in edit(program, "north", "south", status=0)


@pytest.mark.parametrize(
    ("option", "shown"),
    [
        ("protect=True", "(protect): removed true"),
        ("retain_on_delete=True", "(retain_on_delete): removed true"),
        ("delete_before_replace=True", "(delete_before_replace): removed true"),
        ("ignore_changes='spec'", '(ignore_changes): removed ["spec"]'),
        ("depends_on=first", '(depends_on): removed ["Lease/first"]'),
    ],
)
def test_an_option_that_is_dropped_is_shown(edit, option, shown):
    program = f'first = k.lease("first").create()\nwith k.lease("a") as a: a.opts({option})'
    assert edit(program, option, "") == f'~ update Lease "a"\n    {shown}\n1 to update\n'


def test_exports_are_shown_but_not_their_secrets(edit):
    program = 'pulumi.export("url", "one")\npulumi.export("key", pulumi.Output.secret("one!"))'
    assert edit(program, "one", "two").splitlines()[:3] == [
        "~ update the exports of the stack",
        "    key: changed (secret)",
        '    url: "one" -> "two"',
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("build-q123abcz", "build-q456defz"),
        ("[secret]", "[unknown]"),
        ("[unknown 0123abcd]", "[unknown 0123abce]"),
        ("[secret]\\na=1", "[secret]\\na=2"),
    ],
)
def test_text_of_the_user_is_never_a_marker(edit, old, new):
    assert edit(f'k.config_map("a", data={{"a": "{old}"}}).create()', old, new).endswith(
        "1 to replace\n"
    )


def test_a_path_from_the_file_of_the_program_is_the_same_on_both_sides(edit):
    edit('k.config_map("a", data={"a": os.path.abspath(__file__)}).create()', "a", "a", status=0)


def test_an_error_is_in_the_markdown_too(edit):
    text = edit(REPLICAS, "create()", "create(1 / 0)", "--format", "markdown", status=2)
    assert text.startswith(
        "Nothing was compared.\n\n<code>new: &#95;&#95;main&#95;&#95;.py:3  Zero"
    )


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_all_and_leaves_nothing(change, tmp_path, number):
    change({"__main__.py": ""}, {}, status=0)
    scratch, started = (tmp_path.with_name(tmp_path.name + end) for end in ("-tmp", "-pid"))
    scratch.mkdir()
    program = f"""
        import subprocess, tempfile
        tempfile.mkdtemp()
        subprocess.run(["sh", "-c", "echo $$ > {started}; exec sleep 100"])
    """
    write_all(tmp_path, {"__main__.py": program})
    with subprocess.Popen(
        [sys.executable, "-m", "pulumi_k8s_dsl", "diff", ".", "--against", "HEAD"],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while not started.exists() and run.poll() is None:
            time.sleep(0.05)
        run.send_signal(number)
        # The pipe stays open for as long as any of its processes lives.
        assert run.communicate(timeout=50) == (b"", None)
    assert (run.returncode, [*scratch.iterdir()]) == (128 + number, [])


def test_a_stack_that_comes_or_goes_is_never_the_same(change, diff, tmp_path):
    old = {"__main__.py": REPLICAS, "Pulumi.a.yaml": "{}"}
    assert change(old, {"Pulumi.b.yaml": "{}"}).startswith('+ create Lease "a" in stack "b"')
    (tmp_path / "Pulumi.a.yaml").unlink()
    assert 'the config of stack "a"' in diff(".", "--against", "HEAD", status=2)


def test_a_project_with_another_name_is_not_compared(change):
    new = {"Pulumi.yaml": "name: other\nruntime: python"}
    assert "not compared: the project" in change({"__main__.py": REPLICAS}, new, status=2)


def test_a_branch_that_is_not_taken_is_named_beside_other_changes(edit):
    program = URL.replace('"primary")', '"primary").apply(lambda v: "one" if v is None else v)')
    program += '    k.lease("one").create()'
    assert "not compared: an apply" in edit(program, '"one"', '"two"', status=2)


def test_a_stand_in_and_a_skeleton_serve_both_sides(change, diff, tmp_path):
    old = {"__main__.py": URL, "Pulumi.dev.yaml": stack_file(n=1)}
    new = {
        "__main__.py": URL.replace('"primary"', 'config.require("name")'),
        "Pulumi.dev.yaml": stack_file(name="replica", s={"secure": "v1:a"}),
    }
    change(old, new, "--write-stand-ins", "skeleton.yaml", status=0)
    assert "primary: null\n    replica: null" in (tmp_path / "skeleton.yaml").read_text()
    write(tmp_path / "given.yaml", "config: {s: x}")
    assert "1 to replace" in diff(".", "--against", "HEAD", "--stand-ins", "given.yaml", status=2)


def test_a_set_has_the_same_order_on_both_sides(edit):
    edit('k.config_map("a", data={"a": "".join(set("abcdefghij"))}).create()', "a", "a", status=0)
