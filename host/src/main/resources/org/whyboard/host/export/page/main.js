const THINKING_MILLIS = 600;

/** Joins the parts: actions go down to the engine, and each screen that comes up is drawn and kept. */
function runPage() {
  const root = document.documentElement;
  const platform = connectScorm();
  const memory = openMemory(root.dataset.id, platform);
  const board = boardView(showState);
  const handIn = handInView(send, settled, platform);
  const views = [
    board,
    { show: showWords },
    { show: showControls },
    newGameForm(),
    handIn,
    paneView(),
  ];
  const act = linkEngine(receive, fail);
  const waiting = [];
  let screen = null;
  let sent = 0;
  let opening = 0;
  let failed = false;
  let thinking;

  function isUpToDate() {
    return screen !== null && screen.acted >= sent;
  }

  function settled() {
    return new Promise((resolve) => (failed || isUpToDate() ? resolve() : waiting.push(resolve)));
  }

  function showState() {
    const silent = !failed && (!isUpToDate() || screen.pending);
    document.body.toggleAttribute("data-busy", silent || board.isMoving());
    clearTimeout(thinking);
    if (silent && !board.isMoving())
      thinking = setTimeout(() => (byId("thinking").hidden = false), THINKING_MILLIS);
    else byId("thinking").hidden = true;
  }

  function post(action) {
    sent++;
    act(action);
    showState();
  }

  function send(action) {
    if (action === "restart") restart();
    // A tap on the first screen was not meant for the saved one that is about to replace it.
    else if (!failed && (screen || !memory.saved)) post(action);
  }

  /** Sends the actions that begin a visit, which are not the pupil's and so leave nothing to keep. */
  function begin(...actions) {
    for (const action of actions) post(action);
    if (platform?.name) post(`name ${platform.name}`);
    opening = sent;
  }

  function restart() {
    memory.forget();
    if (failed) location.reload();
    else begin("restart");
  }

  function draw(next) {
    keepingFocus(() => {
      root.dataset.view = next.view;
      const touched = next.acted > opening;
      byId("pane").classList.toggle("touched", touched);
      byId("resumed").hidden = !screen || !memory.saved || Boolean(platform) || touched;
      fill(byId("resumed-name"), next.work.name);
      for (const view of views) view.show(next, isUpToDate());
    });
  }

  function receive(next) {
    if (failed) return;
    if (!screen) byId("sprites").textContent = "";
    byId("sprites").insertAdjacentHTML("beforeend", next.defs);
    screen = next;
    draw(next);
    memory.keep(next, next.acted > opening);
    platform?.report(next);
    showState();
    if (isUpToDate()) for (const resolve of waiting.splice(0)) resolve();
  }

  function fail(cause) {
    failed = true;
    fill(byId("cause"), cause);
    byId("failed").hidden = false;
    byId("pane").scrollTop = 0;
    showState();
  }

  const first = JSON.parse(byId("first").textContent);
  byId("sprites").innerHTML = first.defs;
  byId("app").hidden = false;
  draw(first);
  listenForInput(board, send);
  listenForDrags(board, send);

  const motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "on";
  begin(`start ${Math.floor(Math.random() * 2 ** 31)} ${memory.saved}`.trim(), `motion ${motion}`);
}

if (byId("too-old").hidden) runPage();
