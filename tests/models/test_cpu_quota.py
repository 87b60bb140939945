import pytest

from sayso import settings

V1 = {"cpu/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("", {}, []),
        ("0::/\n", {"cpu.max": "max 100000\n"}, []),
        ("0::/\n", {"cpu.max": "250000 100000\n"}, [2]),
        ("0::/pod/bot\n", {"pod/cpu.max": "50000 50000\n", "pod/bot/cpu.max": "300000 100000\n"}, [1, 3]),
        ("0::/bot\n", {"other/cpu.max": "100000 100000\n"}, []),
        ("4:cpu,cpuacct:/docker/abc\n", V1 | {"cpu/cpu.cfs_quota_us": "200000\n"}, [2]),
        ("4:cpu,cpuacct:/\n", V1 | {"cpu/cpu.cfs_quota_us": "-1\n"}, []),
    ],
)
def test_quotas_are_read_from_the_control_groups(tmp_path, groups, files, cores):
    for name, text in {
        "proc/self/cgroup": groups,
        **{f"sys/fs/cgroup/{n}": t for n, t in files.items()},
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert sorted(settings.cpu_quotas(tmp_path)) == cores


@pytest.mark.parametrize(("quotas", "cores"), [([], 64), ([3, 2], 2), ([0], 1), ([100], 64)])
def test_the_least_quota_caps_the_cores(monkeypatch, quotas, cores):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(settings, "cpu_quotas", lambda: quotas)
    assert settings.usable_cores() == cores
