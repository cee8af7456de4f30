// Lays an HTML element over each part of the window, for screen readers and for typing.
// A part has the fields of the type "element" in ui/internal/web/browser/overlay_js.go.

// The root's role is "toolbar", so that a screen reader leaves the keys to the game. "Application" fails in Orca 43.
const root = document.querySelector("#parts");
const news = document.querySelector("#news");
let shown = new Map(); // from a part's ID to { part, element }

// showParts makes the page's elements match parts, in the same order.
export function showParts(parts, game) {
	const previous = shown;
	shown = new Map();
	for (const part of parts) {
		const element = previous.get(part.id)?.element ?? createElement(part, game);
		shown.set(part.id, { part, element });
	}
	for (const [id, { element }] of previous) {
		if (!shown.has(id)) element.remove();
	}
	// An element that is already in its place is not inserted again, because it would lose the focus.
	let next = root.firstChild;
	for (const [id, { part, element }] of shown) {
		if (element === next) {
			next = next.nextSibling;
		} else {
			root.insertBefore(element, next);
		}
		const oldPart = previous.get(id)?.part ?? {};
		updateElement(element, part, oldPart);
	}
	if (document.activeElement === document.body) root.focus({ preventScroll: true });
	announce(parts.filter(({ id, role, label }) => role === "text" && label !== previous.get(id)?.part.label));
}

// announce has a screen reader say some parts. They share one live region, because a new region is not read out.
function announce(parts) {
	if (parts.length === 0) return;
	const paragraph = document.createElement("p");
	paragraph.textContent = parts.map(({ label }) => label).join("\n");
	news.replaceChildren(paragraph);
}

function createElement({ id, role }, game) {
	switch (role) {
		case "text":
			return document.createElement("p");
		case "field":
			return createField(id, game);
		default:
			return createButton(id, game);
	}
}

function createField(id, game) {
	const input = document.createElement("input");
	input.tabIndex = -1; // the game moves the focus
	input.autocomplete = "off";
	input.spellcheck = false;
	input.enterKeyHint = "done";
	input.addEventListener("focus", () => game.focus(id));
	input.addEventListener("input", () => game.edit(id, input.value));
	return input;
}

function createButton(id, game) {
	const button = document.createElement("button");
	button.tabIndex = -1; // the game moves the focus
	button.addEventListener("click", () => game.press(id));
	return button;
}

// updateElement sets only what has changed, so that a screen reader does not announce the rest again.
function updateElement(element, part, oldPart) {
	if (String(part.box) !== String(oldPart.box)) {
		const [left, top, width, height] = part.box.map((length) => `${length}px`);
		Object.assign(element.style, { left, top, width, height });
	}
	if (part.label !== oldPart.label) {
		if (part.role === "field") {
			element.placeholder = part.label;
		} else {
			element.textContent = part.label;
		}
	}
	if (part.disabled !== oldPart.disabled) element.disabled = Boolean(part.disabled);
	if (part.clipped !== oldPart.clipped) element.classList.toggle("clipped", Boolean(part.clipped));
	if (part.text !== undefined) element.value = part.text;
	if (part.focused && !oldPart.focused && element !== document.activeElement) {
		element.focus({ preventScroll: true });
		element.select?.();
	} else if (oldPart.focused && !part.focused) {
		element.blur();
	}
}
