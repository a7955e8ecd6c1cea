"""What the engine is told that a resource depends on, which decides what it deletes."""

import re

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import PROGRAMS, newest_sdk, requests_of, under_engine, write

pytestmark = [pytest.mark.long, pytest.mark.any_sdk]

UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
IMPORTS = "import pulumi, pulumi_k8s_dsl as k\nfrom pulumi_kubernetes.core import v1 as core\n"


def program_file(folder, text):
    file = write(folder / "app.py", text)
    file.write_text(IMPORTS + file.read_text())
    return file


def sent(folder, text, preview=False):
    return {r["name"]: r for r in requests_of(program_file(folder, text), preview).values()}


def names(urns):
    return sorted(urn.rpartition("::")[2] for urn in urns)


def tied_to(request):
    return names({urn for urns in request["propertyDependencies"].values() for urn in urns})


@newest_sdk
def test_only_a_user_that_has_to_go_first_is_tied_to_a_fixed_name():
    users = [r for r in requests_of(PROGRAMS / "every_reference.py").values() if " " in r["name"]]
    assert len(users) > 150
    tied = {tuple(r["name"].split()) for r in users if tied_to(r)}
    owned = {pair for pair in tied if pair[1].endswith("owner_references")}
    assert {(kind, path.removeprefix("spec.template.")) for kind, path in tied - owned} == {
        ("Namespace", "metadata.namespace"),
        ("PersistentVolume", "spec.volume_name"),
        ("PersistentVolumeClaim", "spec.volumes.persistent_volume_claim.claim_name"),
        ("ResourceClaim", "spec.resource_claims.resource_claim_name"),
        ("ResourceClaim", "spec.resource_claims.source.resource_claim_name"),
    }
    unordered = {r["name"].split()[1] for r in users if names(r["dependencies"]) != ["target"]}
    assert unordered == {"spec.claim_ref", "spec.claim_ref.name"}


@pytest.mark.parametrize("preview", [False, True], ids=["update", "preview"])
def test_a_name_that_can_change_keeps_its_tie(tmp_path, preview):
    program = """
        def rename(args):
            props = {**args.props, "metadata": {"name": "renamed"}}
            return pulumi.ResourceTransformationResult(props, args.opts)

        late = pulumi.Output.from_input
        renaming = pulumi.ResourceOptions(transformations=[rename])
        generated = {"name": "x-1", "annotations": {"pulumi.com/autonamed": "true"}}
        targets = {
            "fixed": k.secret("a", metadata={"name": "a"}).create(),
            "plain": core.Secret("b", metadata={"name": "b"}),
            "renamed": k.secret("c", metadata={"name": "c"}, opts=renaming).create(),
            "auto": k.secret("d").create(),
            "plain-auto": core.Secret("e", metadata=generated),
            "output": k.secret("f", metadata={"name": late("f")}).create(),
        }
        for name, target in targets.items():
            k.service_account(name, image_pull_secrets=target).create()
        after_output = k.service_account("after-output", image_pull_secrets=late([]))
        after_output.image_pull_secrets(targets["fixed"]).create()
    """
    requests = sent(tmp_path, program, preview)
    users = ["fixed", "plain", "renamed", "after-output", "auto", "plain-auto", "output"]
    assert [names(requests[user]["dependencies"]) for user in users] == [[n] for n in "abcadef"]
    assert [tied_to(requests[user]) for user in users] == [[], [], [], [], ["d"], ["e"], ["f"]]
    used = [requests[user]["inputs"]["imagePullSecrets"][0]["name"] for user in users[:4]]
    assert used == ["a", "b", "renamed", "a"]


def test_what_a_new_object_lacks_is_unknown_in_a_preview(tmp_path):
    program = """
        owner = k.service_account("owner", metadata={"name": "owner"}).create()
        k.lease("owned", metadata={"owner_references": [owner]}).create()
        k.role_binding("bound", role_ref=k.role("r").create(), subjects=owner).create()
    """
    requests = sent(tmp_path, program, preview=True)
    (reference,) = requests["owned"]["inputs"]["metadata"]["ownerReferences"]
    assert (reference["name"], reference["uid"]) == ("owner", UNKNOWN)
    assert requests["bound"]["inputs"]["subjects"][0]["namespace"] == UNKNOWN
    assert requests["bound"]["inputs"]["roleRef"]["name"] == UNKNOWN


VOLUME = """
    with k.scope(namespace="default", exact_names={fixed}):
        with k.persistent_volume_claim("claim") as claim:
            claim.spec(access_modes="ReadWriteOnce", storage_class_name={storage_class})
            claim.spec().resources().requests(storage="1Gi")
        with k.persistent_volume("volume") as volume:
            volume.spec(access_modes="ReadWriteOnce", capacity=dict(storage="1Gi"))
            volume.spec(claim_ref=claim).host_path(path="/data")
"""


def test_a_volume_does_not_wait_for_the_claim_that_waits_for_it(tmp_path):
    volume = sent(tmp_path, VOLUME.format(fixed=True, storage_class='""'))["volume"]
    assert volume["dependencies"] == []
    assert volume["inputs"]["spec"]["claimRef"] == {
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "name": "claim",
        "namespace": "default",
    }


@pytest.mark.parametrize(("storage_class", "status"), [('""', 1), ('"made-elsewhere"', 0)])
def test_a_claim_with_a_generated_name_is_refused_if_it_must_hang(tmp_path, storage_class, status):
    program = program_file(tmp_path, VOLUME.format(fixed=False, storage_class=storage_class))
    done = under_engine(program)
    assert done.returncode == status
    assert "app.py:9" in done.stderr and "volume_name(...)" in done.stderr


def test_an_account_does_not_wait_for_its_own_token():
    def program():
        with k.scope(namespace="a", exact_names=True):
            with k.secret("token", type="kubernetes.io/service-account-token") as token:
                token.metadata().annotations({"kubernetes.io/service-account.name": "own"})
            k.service_account("other", secrets=token).create()
            with pytest.warns(k.DslWarning, match=r'secrets\(name="token"\)'):
                k.service_account("own", secrets=token).create()

    manifests = render(program)
    assert manifests["ServiceAccount", "own"]["secrets"][0]["name"] == "token"
    assert manifests.options("ServiceAccount", "own").depends_on == []
    assert manifests.options("ServiceAccount", "other").depends_on == ["Secret/token"]


def test_the_suffix_is_an_error_under_an_engine_and_a_warning_in_render(tmp_path):
    program = """
        with k.cron_job("a" * 45) as job, job.pod(restart_policy="Never") as pod:
            job.spec(schedule="@daily")
            pod.containers(name="a", image="a")
    """
    done = under_engine(file := program_file(tmp_path, program))
    assert done.returncode == 1
    assert re.search(r"app.py:3  .* metadata.name: Pulumi adds a suffix of 9", done.stderr)
    with pytest.warns(k.DslWarning, match=r"suffix of 9.*exact_names=True"):
        assert len(render(file)) == 1
    assert under_engine(program_file(tmp_path, program.replace("45", "43"))).returncode == 0


def test_a_crd_needs_a_fixed_name():
    crd = k.custom_resource_definition("kilns.demo.example")
    spec = crd.spec(group="demo.example", scope="Cluster", names={"kind": "K", "plural": "kilns"})
    spec.versions(name="v1", served=True, storage=True).schema().open_apiv3_schema(type="object")
    with pytest.warns(k.DslWarning, match=r'suffix.*must be "kilns\.demo\.example"'):
        crd.create()


def test_generate_name_gets_a_warning_unless_the_provider_takes_it():
    def program():
        client_side = k.provider("p", enable_server_side_apply=False).create()
        with k.scope(provider=client_side):
            k.config_map("fine", metadata={"generate_name": "a-"}).create()
        k.config_map("refused", metadata={"generate_name": "a-"}).create()

    with pytest.warns(k.DslWarning, match="server-side apply") as caught:
        render(program)
    assert [str(warning.message).split('"')[1] for warning in caught] == ["refused"]
    assert len(render(program, config={"kubernetes:enableServerSideApply": False})) == 2


def test_an_extra_field_is_not_taken_for_the_field_with_that_python_name(tmp_path):
    program = """
        k.custom_resource("custom", "a.io/v1", "A").extra_fields({"api_version": "7"}).create()
        watched = pulumi.ResourceOptions(transformations=[lambda args: None])
        with k.scope(silence="not-sent"), k.lease("nested", opts=watched) as l:
            l.spec(holder_identity="a").extra_fields({"holder_identity": "b"})
            k.config_map("top").extra_fields({"binary_data": {"a": "b"}}).create()
    """
    inputs = {name: request["inputs"] for name, request in sent(tmp_path, program).items()}
    assert inputs["custom"] == {"apiVersion": "a.io/v1", "kind": "A", "api_version": "7"}
    assert inputs["nested"]["spec"] == {"holderIdentity": "a", "holder_identity": "b"}
    assert inputs["top"].keys() == {"apiVersion", "kind", "binary_data"}
