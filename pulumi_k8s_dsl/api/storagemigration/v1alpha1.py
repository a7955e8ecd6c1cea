# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "storagemigration.v1alpha1",
    "kinds": {
        "storage_version_migration": {"name": "StorageVersionMigration", "role": "object", "shape": "StorageVersionMigration", "sdk": "storagemigration.v1alpha1.StorageVersionMigration", "without": ["status"]},
        "storage_version_migration_list": {"name": "StorageVersionMigrationList", "role": "list", "shape": "StorageVersionMigrationList", "sdk": "storagemigration.v1alpha1.StorageVersionMigrationList", "demands": ["items"]},
        "storage_version_migration_patch": {"name": "StorageVersionMigrationPatch", "role": "patch", "shape": "StorageVersionMigration", "sdk": "storagemigration.v1alpha1.StorageVersionMigrationPatch", "without": ["status"]},
    },
    "shapes": {
        "GroupVersionResource": {"group": {"form": "string"}, "resource": {"form": "string"}, "version": {"form": "string"}},
        "MigrationCondition": {"last_update_time": {"wire": "lastUpdateTime", "form": "time"}, "message": {"form": "string"}, "reason": {"form": "string"}, "status": {"form": "string", "required": True}, "type": {"form": "string", "required": True}},
        "StorageVersionMigration": {
            "api_version": {"wire": "apiVersion", "fixed": "storagemigration.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "StorageVersionMigration", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "StorageVersionMigrationSpec"},
            "status": {"form": "object", "shape": "StorageVersionMigrationStatus"},
        },
        "StorageVersionMigrationList": {
            "api_version": {"wire": "apiVersion", "fixed": "storagemigration.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "StorageVersionMigration"}, "distinct": {"type": None}, "keys": ["type"], "required": True},
            "kind": {"fixed": "StorageVersionMigrationList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "StorageVersionMigrationSpec": {"continue_token": {"wire": "continueToken", "form": "string"}, "resource": {"form": "object", "shape": "GroupVersionResource", "required": True}},
        "StorageVersionMigrationStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "MigrationCondition"}, "distinct": {"type": ""}, "keys": ["type"]}, "resource_version": {"wire": "resourceVersion", "form": "string"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
