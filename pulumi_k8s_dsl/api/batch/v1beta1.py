# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "batch.v1beta1",
    "kinds": {
        "cron_job": {"name": "CronJob", "role": "object", "shape": "CronJob", "sdk": "batch.v1beta1.CronJob", "namespaced": True, "without": ["status"], "pod": ["spec", "job_template", "spec", "template"]},
        "cron_job_list": {"name": "CronJobList", "role": "list", "shape": "CronJobList", "sdk": "batch.v1beta1.CronJobList", "demands": ["items"]},
        "cron_job_patch": {"name": "CronJobPatch", "role": "patch", "shape": "CronJob", "sdk": "batch.v1beta1.CronJobPatch", "namespaced": True, "without": ["status"], "pod": ["spec", "job_template", "spec", "template"]},
    },
    "shapes": {
        "CronJob": {
            "api_version": {"wire": "apiVersion", "fixed": "batch/v1beta1", "form": "string"},
            "kind": {"fixed": "CronJob", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "CronJobSpec"},
            "status": {"form": "object", "shape": "CronJobStatus"},
        },
        "CronJobList": {
            "api_version": {"wire": "apiVersion", "fixed": "batch/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "CronJob"}, "required": True},
            "kind": {"fixed": "CronJobList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "CronJobSpec": {
            "concurrency_policy": {"wire": "concurrencyPolicy", "form": "string"},
            "failed_jobs_history_limit": {"wire": "failedJobsHistoryLimit", "form": "integer", "limits": {"format": "int32"}},
            "job_template": {"wire": "jobTemplate", "form": "object", "shape": "JobTemplateSpec", "required": True},
            "schedule": {"form": "string", "required": True},
            "starting_deadline_seconds": {"wire": "startingDeadlineSeconds", "form": "integer"},
            "successful_jobs_history_limit": {"wire": "successfulJobsHistoryLimit", "form": "integer", "limits": {"format": "int32"}},
            "suspend": {"form": "boolean"},
        },
        "CronJobStatus": {"active": {"form": "list", "of": {"form": "object", "shape": "core.v1.ObjectReference"}, "keys": ["name"]}, "last_schedule_time": {"wire": "lastScheduleTime", "form": "time"}},
        "JobTemplateSpec": {"metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"}, "spec": {"form": "object", "shape": "batch.v1.JobSpec"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
