"""`--scheduler`, against a real Dask cluster that runs on this machine over TLS."""

import os
import socket
import sqlite3
from contextlib import closing

import dask.config
import pytest
from distributed import LocalCluster
from distributed.security import Security

from analysis.pipeline import fitted_system
from analysis.runtime import cluster

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 2}


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    security, folder = Security.temporary(), tmp_path_factory.mktemp("tls")
    (folder / "cert.pem").write_text(security.tls_client_cert)
    (folder / "key.pem").write_text(security.tls_client_key)
    files = {"ca-file": "cert.pem", "client.cert": "cert.pem", "client.key": "key.pem"}
    with (
        LocalCluster(n_workers=2, security=security, **LOCAL) as running,
        dask.config.set({f"distributed.comm.tls.{k}": str(folder / v) for k, v in files.items()}),
    ):
        yield running.scheduler_address


@pytest.fixture
def unfitted(crowd):
    with closing(sqlite3.connect("case.penmark")) as connection, connection:
        connection.execute("DELETE FROM cache")
    return crowd


def sent(penmark):
    return [entry["summary"] for entry in penmark.json("log") if entry["action"] == "send"]


def test_a_cluster_gives_the_same_numbers_though_a_worker_is_killed(
    penmark, unfitted, scheduler, tmp_path, monkeypatch
):
    run_trials, workers, killed = (
        fitted_system._refit_afresh,
        tmp_path / "workers",
        tmp_path / "killed",
    )
    workers.mkdir()

    def try_or_die(*given):
        (workers / str(os.getpid())).touch()
        if len(list(workers.iterdir())) > 1 and not killed.exists():
            killed.touch()
            os._exit(9)
        return run_trials(*given)

    monkeypatch.setattr(fitted_system, "_refit_afresh", try_or_die)
    assert scheduler.startswith("tls://") and not sent(penmark)
    assert penmark.json("attribute", "--scheduler", scheduler)["texts"] == unfitted["texts"]
    assert killed.exists() and not (workers / str(os.getpid())).exists()
    assert sent(penmark) and all(scheduler in summary for summary in sent(penmark))
    penmark("check")
    assert "Sending" not in penmark("undo")


def test_a_worker_with_other_code_is_refused(penmark, unfitted, scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "code_digest", lambda: "another")
    assert "another version of Penmark" in penmark.refuses("attribute", "--scheduler", scheduler)
    assert len(penmark.json("analyses")) == 1


def test_with_no_scheduler_nothing_is_sent_or_stored(penmark, small_case, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        for address in f"tcp://127.0.0.1:{silent.getsockname()[1]}", "pigeon://127.0.0.1:1":
            said = penmark.refuses("attribute", "--scheduler", address)
            assert f"No Dask scheduler answered at {address}" in said
    assert not sent(penmark) and not penmark.json("analyses")
