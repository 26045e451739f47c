from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from hanakado_service import Settings
from tests.playing import changed

MANIFEST = Path(__file__).parents[2] / "deploy/kubernetes.yaml"
RESOURCES = {resource["kind"]: resource for resource in yaml.safe_load_all(MANIFEST.read_text())}
VERSION = kubernetes_validate.utils.latest_version()


@pytest.mark.parametrize("kind", RESOURCES)
def test_each_resource_fits_the_kubernetes_schema(kind):
    kubernetes_validate.validate(RESOURCES[kind], VERSION, strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(
            changed(RESOURCES[kind], "/spec/stray", 1), VERSION, strict=True
        )


def test_the_pod_fits_the_server():
    pod = RESOURCES["Deployment"]["spec"]["template"]
    [container] = pod["spec"]["containers"]
    settings = Settings(workers=int(container["resources"]["limits"]["cpu"]))
    stopping = container["lifecycle"]["preStop"]["sleep"]["seconds"] + settings.graceful_timeout
    assert stopping < pod["spec"]["terminationGracePeriodSeconds"]
    limit = int(container["resources"]["limits"]["memory"].removesuffix("Mi"))
    assert settings.workers * settings.max_memory < limit
    assert settings.max_wait < settings.graceful_timeout
    assert container["ports"][0]["containerPort"] == settings.port
    assert RESOURCES["Service"]["spec"]["selector"] == pod["metadata"]["labels"]
