# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.
