/** Keeps the New game form, whose button carries the action that the choices add up to. */
export function newGameForm() {
  const dialog = byId("new-game-dialog");
  const chosen = (name) => dialog.querySelector(`[name=${name}]:checked`)?.value;

  function compose() {
    const from = byId("from-choice").hidden ? "start" : chosen("from");
    byId("seat-choice").disabled = chosen("opponent") === "friend";
    byId("start-game").dataset.action = `new ${chosen("opponent")} ${chosen("seat")} ${from}`;
  }

  function offer(id, name, options, current) {
    const checked = options.find((option) => option.id === current) ?? options[0];
    const radio = (option) =>
      make("input", { type: "radio", name, value: option.id, checked: option === checked });
    byId(id).replaceChildren(
      ...options.map((option) => make("label", {}, radio(option), option.label)),
    );
  }

  function show({ play }) {
    byId("open-new-game").hidden = !play;
    if (!play || dialog.open) return;
    offer("opponents", "opponent", play.opponents, play.opponent);
    offer("seats", "seat", play.seats, play.seat);
    byId("from-choice").hidden = !play.here;
    compose();
  }

  dialog.addEventListener("change", compose);
  return { show };
}
