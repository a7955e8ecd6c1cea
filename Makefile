PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# A path entry rather than an import hook, which editors and type checkers would not follow.
EDITABLE := --config-settings editable_mode=compat -e
FACT_SERVERS := 1.24.3 1.29.4 1.31.4 1.34.3
ALL_SERVERS := 1.24.3 1.25.3 1.29.4 1.30.3 1.31.4 1.32.3 1.33.4 1.34.3
# The oldest SDKs that setup.cfg allows, unless you name others.
PULUMI ?= $(shell sed -n 's/^ *pulumi>=\(.*\),.*/\1/p' setup.cfg)
KUBERNETES ?= $(shell sed -n 's/^ *pulumi-kubernetes>=\(.*\),.*/\1/p' setup.cfg)
TESTS ?= any_sdk or not (cluster or corpus or released or installed or long or whole)
SDK_VENV := .venv-sdk-$(PULUMI)-$(KUBERNETES)

.PHONY: demo demo-cluster test test-sdk test-cluster test-whole lint generate facts bench bench-quick

demo: $(VENV)/.installed
	@$(BIN)/pulumi-k8s-dsl render examples/leader_election

# Needs micromamba, and Go or K8S_DSL_PROVIDER.
demo-cluster: $(VENV)/.installed
	PATH=$(abspath $(BIN)):$$PATH scripts/cluster -- scripts/engine scripts/demo

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal

# Needs micromamba, which installs Kubernetes and the Pulumi CLI, and Go or K8S_DSL_PROVIDER.
# Set K8S_DSL_CORPUS and K8S_DSL_CHARTS to judge public manifests and charts too.
test-cluster: $(VENV)/.dev
	$(BIN)/pytest -m '(cluster or corpus or released or installed or long) and not whole' \
	  -n 3 --dist loadfile --no-loadscope-reorder -rfEs

# The tests of `make test`, and a few deployments, with other releases of the SDKs.
test-sdk: $(SDK_VENV)/.installed
	$(SDK_VENV)/bin/pytest -n 2 --dist worksteal -m '$(TESTS)' $(FOLDERS)

$(SDK_VENV)/.installed: setup.cfg
	$(PYTHON) -m venv $(SDK_VENV)
	$(SDK_VENV)/bin/pip install -q $(EDITABLE) '.[test,cel]' \
	  pulumi==$(PULUMI) pulumi-kubernetes==$(KUBERNETES)
	touch $@

test-whole: $(VENV)/.dev
	$(BIN)/pytest -m whole -rsP

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/python -m maintenance --check

generate: $(VENV)/.dev
	$(BIN)/python -m maintenance

facts: $(VENV)/.dev
	rm -f maintenance/server_facts.json
	for version in $(FACT_SERVERS); do \
	  scripts/apiserver $$version -- $(BIN)/python -m maintenance.server_facts || exit; \
	done
	$(BIN)/python -m maintenance.served $(ALL_SERVERS)
	go run -C scripts/provider $(CURDIR)/maintenance/zero_values.go \
	  >pulumi_k8s_dsl/_dsl/losses/zero_values.json

# The peers get an environment of their own. cdk8s needs Node.js.
bench bench-quick:
	$(MAKE) VENV=.venv-bench .venv-bench/.bench
	.venv-bench/bin/python -m benchmarks $(if $(findstring quick,$@),--quick)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: setup.cfg | $(BIN)/python
	$(BIN)/pip install -q $(EDITABLE) .
	touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: setup.cfg | $(BIN)/python
	$(BIN)/pip install -q $(EDITABLE) '.[test,dev,$*]'
	touch $@ $(VENV)/.installed
