// Added to pygbag's stock page, which would wait for ever on a CDN that it cannot reach.
{
  const PATIENCE_MILLISECONDS = 8000;
  const cdn = document.currentScript?.dataset.cdn;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const reached = fetch(`${cdn}pythons.js`, { signal }).then(
    (response) => response.ok,
    () => false,
  );
  reached.then((ok) => {
    if (ok) return;
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.style.cssText = `position: fixed; inset: 0; z-index: 999999; margin: 0; padding: 3em;
      background: #081f35; color: #fff4d8; font: 20px sans-serif`;
    message.textContent = `The game's runtime could not be fetched from ${cdn}. Check your
      connection, then reload.`;
    document.body.append(message);
  });
}
