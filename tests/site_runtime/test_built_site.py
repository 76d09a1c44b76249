import gzip
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

ROOT = Path(__file__).parents[2]


def test_the_whole_site_is_ten_megabytes_or_less_compressed(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sum(min(len(each), len(gzip.compress(each, 6))) for each in files) <= 10_000_000


def test_no_file_names_the_machine_that_built_it(site):
    for path in filter(Path.is_file, site.rglob("*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".bin" else path.read_bytes()
        assert str(ROOT).encode() not in content, path


def test_every_bundled_package_has_its_licence(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig").replace("_", "-")
    pins = (ROOT / "tools" / "site" / "requirements.txt").read_text().splitlines()
    for name in ["Pyodide", "Python", "Emscripten", "msgspec", *(pin.split("==")[0] for pin in pins if "==" in pin)]:
        assert name in text
    assert "Mozilla Public License Version 2.0" in text


@pytest.mark.parametrize(
    ("path", "status"),
    [("{key}engine.js", 200), ("/engine.js", 404), ("/", 404), ("/x{key}", 404), ("{key}../../Makefile", 404)],
)
def test_only_the_printed_address_is_served(address, path, status):
    parts = urlsplit(address)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc)
    connection.request("GET", path.format(key=parts.path))
    assert connection.getresponse().status == status
    connection.close()


def build(*arguments, **environment):
    command = [sys.executable, "-m", "tools.site", *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path):
    (tmp_path / "letter.txt").write_text("mine")
    assert "left alone" in build("--output", tmp_path).stderr
    assert (tmp_path / "letter.txt").read_text() == "mine"


def test_without_its_tools_the_build_says_what_to_install(tmp_path):
    done = build("--output", tmp_path / "site", PATH=str(tmp_path), SITE_CACHE=str(tmp_path / "cache"))
    assert done.returncode == 1
    assert "neither micromamba nor emcc was found" in done.stderr
    assert "Traceback" not in done.stderr
