// Lays an element over each part of the window. See ui/internal/web/browser/overlay_js.go.

const root = document.querySelector("#parts");
let shown = new Map(); // by ID: the element, and the part that it was last given

export function showParts(parts, game) {
	const before = shown;
	shown = new Map(parts.map((part) => [part.id, { part, element: before.get(part.id)?.element ?? create(part, game) }]));
	for (const [id, { element }] of before) {
		if (!shown.has(id)) element.remove();
	}
	// An element that stays is not moved, or it would lose the focus.
	let next = root.firstChild;
	for (const [id, { part, element }] of shown) {
		if (element === next) {
			next = next.nextSibling;
		} else {
			root.insertBefore(element, next);
		}
		update(element, part, before.get(id)?.part ?? {});
	}
}

function create({ id, role }, game) {
	const element = document.createElement({ field: "input", text: "p" }[role] ?? "button");
	if (role === "text") {
		element.setAttribute("aria-live", "polite");
		return element;
	}
	element.tabIndex = -1; // the game moves the focus
	if (role === "field") {
		Object.assign(element, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
		element.addEventListener("focus", () => game.focus(id));
		element.addEventListener("input", () => game.edit(id, element.value));
	} else {
		element.addEventListener("click", () => game.press(id));
	}
	return element;
}

function update(element, part, old) {
	if (String(part.box) !== String(old.box)) {
		const [left, top, width, height] = part.box.map((length) => `${length}px`);
		Object.assign(element.style, { left, top, width, height });
	}
	if (part.label !== old.label) {
		element[part.role === "field" ? "placeholder" : "textContent"] = part.label;
	}
	if (part.disabled !== old.disabled) element.disabled = Boolean(part.disabled);
	if (part.clipped !== old.clipped) element.classList.toggle("clipped", Boolean(part.clipped));
	if (part.text !== undefined) element.value = part.text;
	if (part.focused && !old.focused && element !== document.activeElement) {
		element.focus({ preventScroll: true });
		element.select?.();
	} else if (old.focused && !part.focused) {
		element.blur();
	}
}
