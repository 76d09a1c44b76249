"""Puts the page, its workers and what makes them an app around the runtime.

All but a few files go into a folder named for their hash, in the layout of gui_adapter/, so that imports stay as they
are and no cache can mix two releases.
"""

import hashlib
import json
import re
import shutil
from base64 import b64encode
from pathlib import Path

from shipadventure.language.compiled import word_files
from tools.site.cache import ROOT, BuildError

_SOURCES = ROOT / "gui_adapter"
_WEB = _SOURCES / "site" / "web"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; object-src 'none'; "
    "base-uri 'self'; form-action 'none'; require-trusted-types-for 'script'; trusted-types workers"
)
_MANIFEST = {
    "name": "Ship Adventure",
    "start_url": ".",
    "scope": ".",
    "display": "standalone",
    "background_color": "#3d2310",
    "theme_color": "#3d2310",
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}
_LOADING = """<div id="loading" class="panel" role="status">
      <img src="icon.svg" alt="">
      <label for="loaded" data-say="page-site-loading"></label>
      <progress id="loaded" value="0"></progress>
    </div>
    """
_FIRST_SCRIPT = '<script type="module" src="../site/web/table-worker.js" async></script>'
_DEVICE_BUTTON = '<button type="button" id="open-device" data-say="page-site-device"></button>\n        '


def add_app(site: Path) -> None:
    """`site` holds the folder `runtime`, the protocol's worker and the licences."""
    release = site / "release"
    ignored = shutil.ignore_patterns("*.d.ts", "index.html", "offline", "icons")
    shutil.copytree(_SOURCES / "page", release / "page", ignore=ignored)
    shutil.copytree(_WEB, release / "site" / "web", ignore=ignored)
    _write(release / "page" / "transport.js", 'export * from "../site/web/transport.js";\n')
    (release / "page" / "words").mkdir()
    for name, content in word_files().items():
        (release / "page" / "words" / name).write_bytes(content)
    (site / "runtime").rename(release / "site" / "runtime")
    shutil.copytree(_WEB / "icons", site / "icons")
    _write(site / "manifest.json", json.dumps(_MANIFEST, indent=2))
    seal(site, release)


def seal(site: Path, release: Path) -> None:
    """Names the release's folder, and writes the files that point into it."""
    engine = _with_runtime_in("release", (site / "engine.js").read_text(encoding="utf-8"))
    _write(site / "engine.js", engine)
    for name in ("index.html", "service-worker.js"):
        (site / name).unlink(missing_ok=True)
    worker = (_WEB / "offline" / "service-worker.js").read_text(encoding="utf-8")
    release = release.rename(site / "release")
    version = hashlib.sha256(json.dumps([_hashes(site), _index("", release), worker]).encode()).hexdigest()[:12]
    release = release.rename(site / version)
    _write(site / "index.html", _index(version, release))
    _write(site / "engine.js", _with_runtime_in(version, engine))
    files = {"./" if name == "index.html" else name: mark for name, mark in _hashes(site).items()}
    _write(site / "service-worker.js", f"const RELEASE = {json.dumps({'version': version, 'files': files})};\n{worker}")


def _with_runtime_in(folder: str, script: str) -> str:
    """The protocol's worker stays at the top, so that its address never changes."""
    return re.sub(r'"\./(\w+/site/)?runtime/', f'"./{folder}/site/runtime/', script)


def _index(version: str, release: Path) -> str:
    modules = sorted({*release.glob("page/**/*.js")} - {release / "page" / "start.js", release / "page" / "main.js"})
    head = [
        '<link rel="manifest" href="../../manifest.json">',
        '<link rel="apple-touch-icon" href="../../icons/192.png">',
        '<link rel="stylesheet" href="../site/web/site.css">',
        '<script type="module" src="../site/web/app.js"></script>',
        *(f'<link rel="modulepreload" href="{path.relative_to(release / "page").as_posix()}">' for path in modules),
    ]
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    before = {
        ' lang="en">': f' data-release="{version}"',
        '<meta name="viewport"': f'{policy}\n    <base href="{version}/page/">\n    {_FIRST_SCRIPT}\n    ',
        "</head>": "".join(f"  {line}\n  " for line in head),
        '<select id="pace"': _DEVICE_BUTTON,
        '<dialog id="dialog"': _LOADING,
    }
    text = (_SOURCES / "page" / "index.html").read_text(encoding="utf-8")
    for place, addition in before.items():
        if place not in text:
            raise BuildError(f"the page's index.html no longer has {place}, where the site adds to it")
        text = text.replace(place, addition + place, 1)
    return text


def _hashes(site: Path) -> dict[str, str]:
    """As `fetch` takes them, to check what it gets. A host does not serve the hidden files, which are for itself."""
    return {
        path.relative_to(site).as_posix(): f"sha256-{b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"
        for path in sorted(site.rglob("[!.]*"))
        if path.is_file()
    }


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
