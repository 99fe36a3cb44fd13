"""Watches whether, and when, a page registers its service worker."""

TIME_THE_REGISTRATION = """
addEventListener("arcadeready", () => { window.readyAt ??= performance.now(); });
if (window.ServiceWorkerContainer) {
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = function (...given) {
    window.registeredAt ??= performance.now();
    return register.apply(this, given);
  };
}"""


def registers_a_worker(frame):
    """Waits until the moment for it has passed. The page needs `TIME_THE_REGISTRATION`."""
    frame.wait_for_function("performance.now() > window.readyAt + 1500")
    return frame.evaluate("'registeredAt' in window")
