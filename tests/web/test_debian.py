import pytest

from web.bundler.debian import Repository, source_repositories
from web.bundler.reporting import BuildError

MIRROR, KEY = "http://mirror.example/debian", "/usr/share/keyrings/debian.gpg"

ONE_LINE = f"""\
# deb http://old.example/debian bookworm main
deb cdrom:[Debian GNU/Linux 12 _Bookworm_ NETINST]/ bookworm main
deb [arch=amd64 signed-by={KEY}] {MIRROR} bookworm main contrib  # the usual
deb-src\t[ signed-by={KEY} ]\t{MIRROR}/ bookworm main contrib
  deb [signed-by={KEY}] {MIRROR} bookworm-updates main
deb {MIRROR} bookworm-backports main
deb http://vendor.example/apt bookworm stable
deb broken
"""

STANZAS = f"""\
Types: deb
# A comment inside a stanza
URIs: {MIRROR}
suites: bookworm
 bookworm-updates
Components: main contrib
Signed-By: {KEY}

Types: deb
URIs: http://old.example/debian
Suites: bookworm
Components: main
Enabled: no

Types: deb
URIs: http://vendor.example/apt
Suites: nodistro
Components: main
"""


def found_in(folder, name, text):
    (folder / "sources.list.d").mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode())
    return [(r.uri.rstrip("/"), r.suite, r.signed_by) for r in source_repositories(folder)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sources.list", ONE_LINE),
        ("sources.list.d/debian.list", ONE_LINE),
        ("sources.list.d/debian.sources", STANZAS),
    ],
    ids=["sources.list", "list", "deb822"],
)
def test_either_format_gives_debians_own_suites_once_each(tmp_path, name, text, line_end):
    found = found_in(tmp_path, name, text.replace("\n", line_end))
    assert found == [(MIRROR, "bookworm", KEY), (MIRROR, "bookworm-updates", KEY)]


def test_a_key_written_into_the_stanza_is_passed_on_whole(tmp_path):
    block = "\n -----BEGIN PGP PUBLIC KEY BLOCK-----\n .\n abc\n -----END PGP PUBLIC KEY BLOCK-----"
    found_in(tmp_path, "sources.list.d/debian.sources", STANZAS.replace(f" {KEY}", block))
    stanza = source_repositories(tmp_path)[0].as_source_stanza()
    assert stanza.endswith("BLOCK-----\n .\n abc\n -----END PGP PUBLIC KEY BLOCK-----\n")


def test_a_repository_is_asked_only_for_the_sources_of_main():
    stanza = Repository(MIRROR, "bookworm", ("main", "contrib")).as_source_stanza()
    assert stanza == f"Types: deb-src\nURIs: {MIRROR}\nSuites: bookworm\nComponents: main\n"


def test_with_no_mirror_in_use_it_says_what_to_do(tmp_path):
    with pytest.raises(BuildError, match=r"No Debian bookworm mirror.*--prebuilt"):
        found_in(tmp_path, "sources.list.d/debian.sources.disabled", STANZAS)
