import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import fsspec
import mazesmith as ms
import numpy as np
import polars as pl
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster
from mazesmith import cluster

# So small that many layouts turn up in more than one shard.
OPTIONS = {"size": 4, "algorithm": "wilson", "seed": 3}


def assert_same_rows(folder, expected):
    table = pq.read_table(folder)
    for name, array in expected.arrays.items():
        if name == "solutions":
            assert table[name].to_pylist() == [path[path[:, 0] >= 0].tolist() for path in array]
        else:
            assert np.array_equal(np.array(table[name].to_pylist(), dtype=array.dtype), array), name


def test_rows_survive_a_killed_worker_and_a_rerun_skips_finished_shards(tmp_path):
    local = LocalCluster(
        n_workers=3, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with local, Client(local) as client, ThreadPoolExecutor() as thread:
        victim = next(iter(client.run(os.getpid).values()))
        options = {"scheduler": local.scheduler_address, "shard_size": 200, **OPTIONS}
        running = thread.submit(cluster.dataset, tmp_path, 30_000, **options)
        while not running.done() and len(list(tmp_path.glob("*.parquet"))) < 5:
            time.sleep(0.005)
        os.kill(victim, signal.SIGKILL)
        written_at_the_kill = len(list(tmp_path.glob("*.parquet")))
        paths = running.result()
        assert written_at_the_kill < len(paths)
        expected = ms.dataset(30_000, **OPTIONS)
        assert_same_rows(tmp_path, expected)

        paths[7].unlink()
        finished = {path: path.stat().st_ino for path in paths if path.exists()}
        assert cluster.dataset(tmp_path, 30_000, **options) == paths
        assert finished == {path: path.stat().st_ino for path in finished}
        assert_same_rows(tmp_path, expected)
        with pytest.raises(ValueError, match="other options"):
            cluster.dataset(tmp_path, 31_000, **options)


def test_a_split_on_the_default_cluster(tmp_path):
    options = {"split": "80/10/10", "pictures": True, "min_length": 9, **OPTIONS}
    cluster.dataset(tmp_path, 500, workers=2, **options)
    for name, expected in ms.dataset(500, **options).items():
        assert_same_rows(tmp_path / name, expected)
        np.testing.assert_equal(ms.Dataset.load(tmp_path / name).arrays, expected.arrays)
        assert pl.read_parquet(tmp_path / name)["index"].to_list() == expected.index.tolist()
    assert {path.suffix for path in tmp_path.rglob("*") if path.is_file()} == {".parquet"}


def test_an_address_and_a_numpy_count(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = {"grid": "organic", "size": 5, "images": 16, "seed": 1}
    sizes = {"workers": np.int64(2), "shard_size": np.int64(8)}
    shards = cluster.dataset("memory://sets/organic", np.int64(20), **sizes, **options)
    assert shards == [
        f"memory:///sets/organic/shard-0000000{number}.parquet" for number in range(3)
    ]
    assert os.listdir() == []
    expected = ms.dataset(20, **options)
    np.testing.assert_equal(ms.Dataset.load("memory://sets/organic").arrays, expected.arrays)

    fsspec.filesystem("memory").rm(shards[1])
    with pytest.raises(ValueError, match="only 12 of its 20"):
        ms.Dataset.load("memory://sets/organic")
    assert cluster.dataset("memory://sets/organic", 20, **sizes, **options) == shards
    np.testing.assert_equal(ms.Dataset.load("memory://sets/organic").arrays, expected.arrays)
