"""The id of every rule that comes with the library. A test keeps the list whole."""

from collections.abc import Iterable, Iterator

from ..._model.base.messages import did_you_mean, quoted

IDS = """
absent-object absolute-path access-modes active-deadline already-exists ambiguous-address
api-approval api-group api-version attribute-name attribute-value backend-port base64 baseline
blocks-eviction byte-amount cel cel-cost chart-schema cidr cidr-exception command-line
conflicting-fields controller-name count-or-percent crd-schema data-key data-source default-stays
deprecated deprecated-api deprecated-event-field device-count device-nodes divisor dns-label
dns-servers dns-subdomain doubtful-yaml driver-name duplicate duplicate-object emptied-selector
empty-selector empty-text enum env-name ephemeral-containers event-namespace event-reporter
exit-code-zero field-path file-mode finalizer fixed-replicas generate-name grants-nothing
header-name headless-service health-check-port hook-lost host host-network-port huge-pages-alone
ignored-field image-name image-whitespace indexed-completions ingress-class ingress-path
init-container-probe internal-service invalid-value ip-address job-name job-selector json-object
json-path key-in-both-maps kind-name label-value limit-order limit-range limit-type
local-volume-node memory_limit metric-source metric-target min-above-max-replicas missing-key
missing-port misspelt-name mount-propagation name-for-pods name-from-spec name-suffix
name-will-differ needs-one-of no-effect no-files no-request no_cluster_admin no_plain_secrets
no_wildcard_roles non-resource-urls not-allowed-if not-judged not-pem not-reached not-sent
not-served number-as-text one-controller out-of-range overlapping-paths parent-path patch-conflict
path-segment pinned_images pod-resources pod-security pod-security-level policy-rule-resources port
port-name port-range port-taken priority-value privilege-escalation probe-success-threshold
progress-deadline provider-annotation qualified-name quantity quota quota-order quota-scopes
random-value readiness-grace-period readiness_probe recursive-read-only registry-login relative-path
removed-api rename-deletes repeated-item replaced-volume request-above-limit request-without-limit
required required-if resource-field resource-name resource_requests restart-policy restricted
review-versions rollout rollout-hangs scale-target-version scale-to-zero schedule secret-in-state
secret-type-keys selector-mismatch selector-values selects-no-pod service-name service-ports
side-effects sleep-too-long storage-size storage-version structural-schema subject-group
subject-namespace sysctl-name system-priority time time-zone token-account toleration-key
toleration-seconds too-large too-many unknown-container unknown-field unknown-kind unknown-request
unknown-resource-claim unknown-volume unnamed-port unreachable-ip unused-value upsert-deletes usage
validation-actions variable-order version volume-released waits-in-a-circle webhook-name webhook-url
whole-amount whole-huge-pages wildcard wrong-kind wrong-namespace wrong-type
"""


def unknown_ids(ids: Iterable[str], house_rules: Iterable[str]) -> Iterator[str]:
    """A name that a later house rule could have is only doubted if it is close to a known one."""
    known = {*IDS.split(), *house_rules}
    for id_ in (id_ for id_ in ids if id_ not in known):
        fix = did_you_mean(id_.replace("_", "-"), known, 0.8) or did_you_mean(id_, known, 0.8)
        if fix or not id_.isidentifier():
            yield f"no rule has the id {quoted(id_)}{fix}"
