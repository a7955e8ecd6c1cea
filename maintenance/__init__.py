"""Generates `pulumi_k8s_dsl/api` from the SDK. It is for maintainers, and not in the wheel."""
