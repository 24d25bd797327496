"""What other systems lack or limit, as far as this one can stand in for them."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from trainer.serve import voila


def test_without_unix_sockets_kernels_use_tcp(monkeypatch):
    monkeypatch.setattr(voila, "os", SimpleNamespace(name="nt"))
    config = voila.voila_config(8866)
    assert "transport" not in config.KernelManager
    assert "connection_dir_root" not in config.Voila


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_class_outgrows_the_open_files_that_macos_allows():
    script = """if True:
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        from trainer.serve.classroom.server import allow_more_files
        setrlimit(RLIMIT_NOFILE, (256, 1000))
        allow_more_files()
        print(getrlimit(RLIMIT_NOFILE))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "(1000, 1000)\n"
