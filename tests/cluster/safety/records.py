"""The custom resources of Argo CD and Flux, without their controllers."""
from __future__ import annotations

from harness import SafetyTest, wait_for
from lab import ApiError

API_VERSIONS = {"Application": "argoproj.io/v1alpha1", "Kustomization": "kustomize.toolkit.fluxcd.io/v1",
                "HelmRelease": "helm.toolkit.fluxcd.io/v2", "GitRepository": "source.toolkit.fluxcd.io/v1"}


def plural_of(kind: str) -> str:
    return kind.lower().replace("tory", "torie") + "s"


class RecordsTest(SafetyTest):
    def record_path(self, kind: str) -> str:
        return f"/apis/{API_VERSIONS[kind]}/namespaces/{self.ns}/{plural_of(kind)}"

    def define(self, kind: str) -> None:
        """The definition stays in the lab, as tests that run at the same time share it."""
        group, version = API_VERSIONS[kind].split("/")
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        try:
            self.lab.send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
                "metadata": {"name": f"{plural_of(kind)}.{group}"},
                "spec": {"group": group, "scope": "Namespaced", "names": {"kind": kind, "plural": plural_of(kind)},
                         "versions": [{"name": version, "served": True, "storage": True, "schema": schema}]}})
        except ApiError as error:
            if error.code != 409:
                raise
        wait_for(f"the kind {kind}", lambda: self.lab.send_if_present("GET", self.record_path(kind)))
