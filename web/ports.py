"""Where the site is served: on loopback only."""

import socket

from web.bundler.reporting import BuildError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)


def free_port(wanted: int | None) -> int:
    for candidate in USUAL_PORTS if wanted is None else [wanted]:
        try:
            with socket.create_server((LOOPBACK, candidate)) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            reason = error.strerror
    raise BuildError(f"Could not serve on port {candidate}: {reason}. Choose another with --port.")
