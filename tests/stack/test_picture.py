import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import EXAMPLES, ROOT, cli, render_despite_errors
from .support import reads_key, workload


def test_objects_are_drawn_by_namespace_and_a_broken_link_is_red():
    @k.scope(exact_names=True)
    def program():
        with k.scope(namespace=k.namespace("shop").create()):
            reads_key(k.secret("db", string_data={"user": "a"}).create())
            k.service("web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]}).create()

    manifests = render_despite_errors(program)
    assert manifests.to_mermaid().splitlines() == [
        "flowchart LR",
        '  n0["Namespace<br>shop"]',
        '  subgraph ns0["shop"]',
        '    n1["Secret<br>db"]',
        '    n2["Deployment<br>web"]',
        '    n3["Service<br>web"]',
        "  end",
        '  n2 -. "missing-key" .-x n1',
        "  n3 --> n2",
        "  linkStyle 0 stroke:#d33,stroke-width:2px",
        "  style n2 stroke:#d33,stroke-width:2px",
    ]
    shown = manifests._repr_markdown_()
    assert shown.startswith(f"```mermaid\n{manifests.to_mermaid()}```") and "[missing-key]" in shown


def test_a_name_stays_text():
    picture = render(lambda: k.cluster_role('"]<b>`*').create()).to_mermaid()
    assert picture.splitlines()[1] == '  n0["ClusterRole<br>#34;#93;#60;b#62;#96;#42;"]'


def test_the_readme_shows_the_shop():
    picture = cli("render", EXAMPLES / "shop", "--format", "mermaid").stdout
    assert f"```mermaid\n{picture}```" in (ROOT / "README.md").read_text("utf-8")


def test_a_selector_of_very_many_pods_has_one_edge_to_their_namespace():
    def program():
        for number in range(30):
            workload(f"w{number}", {"all": "a", "most": "a" if number else "b"})[0].create()
        for name, labels in {"a": {"all": "a"}, "b": {"most": "a"}, "c": None}.items():
            k.network_policy(
                name, spec={"pod_selector": {"match_labels": labels} if labels else {}}
            ).create()

    edges = [line.strip() for line in render(program).to_mermaid().splitlines() if "->" in line]
    assert sorted(edges) == ["n30 --> ns0", 'n31 -- "29 workloads" --> ns0', "n32 --> ns0"]
