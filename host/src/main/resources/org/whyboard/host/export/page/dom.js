export function byId(id) {
  return document.getElementById(id);
}

/** Makes an element. A string among its children becomes text, never markup; empty ones are left out. */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  return drawing(`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`);
}

/** Makes an element of the painter's SVG. People's words never come this way. */
export function drawing(svg) {
  const template = document.createElement("template");
  template.innerHTML = svg ?? "";
  return template.content.firstElementChild;
}

/**
 * Gives an element these children, and touches only what differs. So a button keeps the focus and
 * the finger that is on it, and a screen reader hears only what is new.
 */
export function fill(parent, ...children) {
  const wanted = make("div", {}, ...children);
  const old = [...parent.childNodes];
  const fresh = [...wanted.childNodes];
  for (const [index, node] of fresh.entries()) {
    if (old[index]) patch(old[index], node);
    else parent.append(node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
}

export function fillOrHide(parent, ...children) {
  fill(parent, ...children);
  parent.hidden = !parent.firstChild;
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const alike = old instanceof HTMLElement && old.nodeName === fresh.nodeName;
  if (!alike || old.dataset.action !== fresh.dataset.action) {
    old.replaceWith(fresh);
    return;
  }
  // The step that becomes the current one is written anew, so that it is read out.
  if (fresh.hasAttribute("aria-current") && !old.hasAttribute("aria-current")) old.textContent = "";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  fill(old, ...fresh.childNodes);
}

/** Redraws, and finds the focus a new place if its own has gone: never one where Enter answers. */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  redraw();
  const usable = (element) => element?.getClientRects().length > 0 && !element.disabled;
  if (before === document.body || usable(before) || !document.hasFocus()) return;
  const controls = [...document.querySelectorAll("[data-action]")].filter(usable);
  const sending = (action) => controls.find((control) => control.dataset.action === action);
  const heir = before.dataset.cell
    ? document.querySelector('[data-cell][tabindex="0"]')
    : (sending(before.dataset.action) ?? (!byId("slide").dataset.asks && sending("forward")));
  (heir && usable(heir) ? heir : byId("pane")).focus({ preventScroll: true });
}
