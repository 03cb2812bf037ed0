/** Starts the engine, or the stored screens of a page that has none. Returns what sends it an action. */
export function linkEngine(onScreen, onFailure) {
  function unpack(id) {
    const bytes = Uint8Array.from(atob(byId(id).textContent), (letter) => letter.charCodeAt(0));
    return new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
    ).text();
  }

  async function start() {
    const data = await unpack("data");
    if (!byId("engine").textContent) return storedEngine(JSON.parse(data), onScreen);
    const script = new Blob([await unpack("engine")], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (event) => onFailure(event.message);
    worker.onmessage = (event) => {
      const screen = JSON.parse(event.data);
      if ("error" in screen) onFailure(screen.error);
      else onScreen(screen);
    };
    worker.postMessage(data);
    return { act: (action) => worker.postMessage(action) };
  }

  // Actions wait on the promise, in order, until the engine is there.
  const engine = start();
  return (action) =>
    engine.then((ready) => ready.act(action)).catch((error) => onFailure(error.message));
}
