import pytest

from hanakado_service import Settings, SettingsError, create_app


def test_a_flag_outranks_its_variable(monkeypatch):
    monkeypatch.setenv("HANAKADO_PORT", "not a port")
    monkeypatch.setenv("HANAKADO_WORKERS", " 3 ")
    monkeypatch.setenv("HANAKADO_HOST", "")
    monkeypatch.setenv("HANAKADO_SERVICE_HOST", "set by Kubernetes")
    settings = Settings.load(port="0", workers=None)
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 0, 3)


def test_the_variables_that_kubernetes_sets_for_a_service_are_no_settings(monkeypatch):
    for service in ("HANAKADO", "HANAKADO_A"):
        monkeypatch.setenv(f"{service}_PORT", "tcp://10.0.0.11:8000")
        monkeypatch.setenv(f"{service}_PORT_8000_TCP", "tcp://10.0.0.11:8000")
        monkeypatch.setenv(f"{service}_PORT_8000_TCP_PORT", "8000")
        monkeypatch.setenv(f"{service}_SERVICE_PORT", "8000")
    monkeypatch.setenv("PORT", "5124")
    assert Settings.load().port == 5124
    assert create_app().test_client().get("/healthz").status_code == 200


def test_a_variable_of_ours_outranks_the_platforms(monkeypatch):
    monkeypatch.setenv("PORT", "not a port")
    monkeypatch.setenv("HANAKADO_PORT", "5124")
    monkeypatch.setenv("WEB_CONCURRENCY", "7")
    monkeypatch.setenv("HANAKADO_WORKERS", "")
    settings = Settings.load()
    assert (settings.port, settings.workers) == (5124, 7)


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("HANAKADO_PORT", "65536", "from 0 to 65535, not '65536'"),
        ("HANAKADO_WORKERS", "1.5", "whole number"),
        ("WEB_CONCURRENCY", "0", "from 1 to 256"),
        ("HANAKADO_HOST", "localhost:8000", "name or address"),
        ("HANAKADO_LOG_LEVEL", "loud", "one of debug, info"),
        ("HANAKADO_CORS_ORIGINS", "https://a.example,https://b.example/", "no path"),
        ("HANAKADO_WORKER", "2", "did you mean HANAKADO_WORKERS"),
    ],
)
def test_a_bad_variable_is_named(monkeypatch, variable, value, words):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SettingsError, match=f"^{variable} .*{words}"):
        Settings.load()
