"""Source archives from the Debian mirror that this machine's apt already uses."""

import platform
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from web.bundler.reporting import BuildError, run

RELEASE = "bookworm"
RELEASE_ALIASES = (RELEASE, "stable", "oldstable", "oldoldstable")


class Repository(NamedTuple):
    """One suite at one address."""

    uri: str
    suite: str
    components: tuple[str, ...]
    signed_by: str = ""

    def as_source_stanza(self) -> str:
        stanza = f"Types: deb-src\nURIs: {self.uri}\nSuites: {self.suite}\nComponents: main\n"
        return stanza + (f"Signed-By: {self.signed_by}\n" if self.signed_by else "")


def is_debian_12() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return (release.get("ID"), release.get("VERSION_ID")) == ("debian", "12")


def source_repositories(apt_folder: Path = Path("/etc/apt")) -> list[Repository]:
    """Debian's own suites among those that apt is set up with, in either of its formats."""
    parts = apt_folder / "sources.list.d"
    found: list[Repository] = []
    for file in (apt_folder / "sources.list", *sorted(parts.glob("*"))):
        if file.is_file() and file.suffix in {".list", ".sources"}:
            text = file.read_text(encoding="utf-8-sig", errors="replace")
            found += _one_line_entries(text) if file.suffix == ".list" else _stanzas(text)
    ours = {
        (entry.uri.rstrip("/"), entry.suite): entry
        for entry in found
        if entry.suite.removesuffix("-security").removesuffix("-updates") in RELEASE_ALIASES
        and "main" in entry.components
        and not entry.uri.startswith("cdrom:")
    }
    if not ours:
        raise BuildError(
            f"No Debian {RELEASE} mirror with `main` is listed under {apt_folder}, and pygame-ce "
            "is compiled from sources there. Add one, or pass --prebuilt."
        )
    return list(ours.values())


def download_sources(packages: Sequence[str], folder: Path) -> None:
    """Goes through a private apt state: no root is needed, and the system's is left alone."""
    state = folder / "apt"
    (state / "lists" / "partial").mkdir(parents=True)
    (state / "parts").mkdir()
    stanzas = (repository.as_source_stanza() for repository in source_repositories())
    (state / "parts" / "debian.sources").write_text("\n".join(stanzas))
    apt_get = (
        "apt-get",
        "-oDir::Etc::sourcelist=/dev/null",
        f"-oDir::Etc::sourceparts={state / 'parts'}",
        f"-oDir::State::lists={state / 'lists'}",
        "-oDir::Cache::pkgcache=",
        "-oDir::Cache::srcpkgcache=",
        "-oAcquire::Retries=3",
    )
    # Another vendor's repository for this release may have no sources. Only the next call decides.
    with suppress(BuildError):
        run(*apt_get, "update")
    try:
        run(*apt_get, "source", "--download-only", "--tar-only", *packages, cwd=folder)
    except BuildError as error:
        raise BuildError(
            f"{error}\nCheck that your Debian mirror can be reached and carries source packages, "
            "or pass --prebuilt."
        ) from error


def _one_line_entries(text: str) -> Iterator[Repository]:
    for line in text.splitlines():
        entry = re.match(r"\s*deb(?:-src)?\s+(?:\[(.*?)\]\s*)?(.+)", line.partition("#")[0])
        if not entry:
            continue
        signed_by = re.search(r"signed-by=(\S+)", entry[1] or "")
        with suppress(ValueError):  # apt itself reports a malformed line.
            uri, suite, *components = shlex.split(entry[2])
            yield Repository(uri, suite, tuple(components), signed_by[1] if signed_by else "")


def _stanzas(text: str) -> Iterator[Repository]:
    uncommented = re.sub(r"(?m)^#.*\n?", "", text)
    for stanza in re.split(r"\n[ \t]*\n", uncommented):
        fields = {
            name.lower(): value.strip()
            for name, value in re.findall(r"(?m)^([\w-]+):(.*(?:\n[ \t].*)*)", stanza)
        }
        if fields.get("enabled", "yes").lower() in {"no", "false"}:
            continue
        components = tuple(fields.get("components", "").split())
        for uri in fields.get("uris", "").split():
            for suite in fields.get("suites", "").split():
                yield Repository(uri, suite, components, fields.get("signed-by", ""))
