import os
import signal

import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="module")
def client():
    """Two worker processes on loopback. Their nannies replace a worker that dies."""
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture
def death(client, tmp_path):
    """A function that kills the first worker to call it. The test fails if none does."""
    note, test_process = tmp_path / "killed", os.getpid()

    def die_once():
        if os.getpid() != test_process and not note.exists():
            note.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)

    yield die_once
    client.wait_for_workers(2)
    assert int(note.read_text()) not in client.run(os.getpid).values()
