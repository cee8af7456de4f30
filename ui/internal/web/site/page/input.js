// Decides what is the game's, Fyne's and the browser's. Fyne listens on the
// document and cancels all that it hears, so the rest is stopped short of it.

const isCanvas = (target) => target instanceof HTMLCanvasElement;
const isOurs = (target) => Boolean(target.closest?.("#parts, dialog"));
const listen = (types, listener) => types.forEach((type) => addEventListener(type, listener, { capture: true, passive: false }));

// forwardTouches numbers fingers as Android does, each with the lowest that is free.
export function forwardTouches(game) {
	const fingers = [];
	listen(["touchstart", "touchmove", "touchend", "touchcancel"], (event) => {
		if (!isCanvas(event.target)) return;
		if (event.cancelable) event.preventDefault(); // or the browser would add a click
		for (const { identifier, clientX, clientY } of event.changedTouches) {
			if (event.type === "touchstart") {
				const free = fingers.indexOf(null);
				fingers[free < 0 ? fingers.length : free] = identifier;
			}
			const id = fingers.indexOf(identifier);
			const handler = { touchstart: "fingerDown", touchmove: "fingerMove", touchend: "fingerUp", touchcancel: "fingerCancel" }[event.type];
			if (id < 0) continue;
			if (event.type === "touchend" || event.type === "touchcancel") fingers[id] = null;
			game[handler](id, clientX, clientY);
		}
	});
	listen(["mousedown", "mouseup", "mousemove", "contextmenu", "wheel"], (event) => {
		const zooming = event.type === "wheel" && event.ctrlKey;
		if (zooming || isOurs(event.target)) event.stopPropagation();
	});
}

// click gives Fyne a click of the mouse.
export function click(clientX, clientY) {
	for (const type of ["mousemove", "mousedown", "mouseup"]) {
		document.dispatchEvent(new MouseEvent(type, { clientX, clientY }));
	}
}

// Fyne's names for the keys that it does not hear, and for those that end the typing in a field.
const unheard = { PageUp: "Prior", PageDown: "Next" };
const endsField = { Enter: "Return", Escape: "Escape" };

export function forwardKeys(game) {
	listen(["keydown"], (event) => {
		const inField = event.target instanceof HTMLInputElement;
		const name = (inField ? endsField : unheard)[event.key];
		if (event.target.closest?.("dialog[open]") || event.isComposing || isTheBrowsers(event, inField)) {
			event.stopPropagation();
		} else if (name) {
			event.stopPropagation();
			event.preventDefault();
			if (!event.repeat) game.keyDown(name);
			game.key(name);
		} else if (inField && event.key !== "Tab") {
			event.stopPropagation();
		}
	});
	listen(["keyup"], (event) => {
		const name = unheard[event.key] ?? endsField[event.key];
		if (name) game.keyUp(name);
		if (event.target.closest?.("dialog[open]")) event.stopPropagation();
	});
}

// Of the keys with Ctrl, Alt or ⌘, the game takes only undo, redo, copy and paste.
function isTheBrowsers({ key, ctrlKey, metaKey, altKey, shiftKey }, inField) {
	if (ctrlKey || metaKey || altKey) {
		return inField || altKey || shiftKey || !/^[zycv]$/i.test(key);
	}
	return /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(key) && key !== "F1" && key !== "F10";
}
