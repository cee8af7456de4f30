// Sends each input event to the game, to Fyne or to the browser.
//
// Fyne listens on the document, and cancels the default action of every event that reaches it. These listeners run
// before Fyne's, and stop the events that it should not have.

function listen(types, listener) {
	for (const type of types) {
		addEventListener(type, listener, { capture: true, passive: false });
	}
}

function isWithin(target, selector) {
	return Boolean(target.closest?.(selector)); // the window and the document lack closest
}

// The game's handler for each type of touch event.
const touchHandlers = {
	touchstart: "fingerDown",
	touchmove: "fingerMove",
	touchend: "fingerUp",
	touchcancel: "fingerCancel",
};

// forwardTouches sends the game the touches on its canvas. As on Android, each finger gets the lowest ID that is free.
export function forwardTouches(game) {
	const fingers = []; // for each ID, the browser's identifier of the touch, or null if the ID is free
	listen(Object.keys(touchHandlers), (event) => {
		if (!(event.target instanceof HTMLCanvasElement)) return;
		if (event.cancelable) event.preventDefault(); // otherwise the browser would add a click
		for (const { identifier, clientX, clientY } of event.changedTouches) {
			if (event.type === "touchstart") addFinger(fingers, identifier);
			const id = fingers.indexOf(identifier);
			if (id < 0) continue;
			if (event.type === "touchend" || event.type === "touchcancel") fingers[id] = null;
			const handler = touchHandlers[event.type];
			game[handler](id, clientX, clientY);
		}
	});
}

function addFinger(fingers, identifier) {
	const free = fingers.indexOf(null);
	if (free < 0) {
		fingers.push(identifier);
	} else {
		fingers[free] = identifier;
	}
}

// filterMouse keeps from Fyne the mouse events that zoom the page, or that belong to the page's own elements.
export function filterMouse() {
	listen(["mousedown", "mouseup", "mousemove", "contextmenu", "wheel"], (event) => {
		const zooming = event.type === "wheel" && event.ctrlKey;
		if (zooming || isWithin(event.target, "#parts, dialog")) event.stopPropagation();
	});
}

// click sends Fyne a click of the mouse.
export function click(clientX, clientY) {
	for (const type of ["mousemove", "mousedown", "mouseup"]) {
		document.dispatchEvent(new MouseEvent(type, { clientX, clientY }));
	}
}

// These map the browser's names for keys to Fyne's.
const keysFyneMisses = { PageUp: "Prior", PageDown: "Next" };
const keysThatEndTyping = { Enter: "Return", Escape: "Escape" };

// forwardKeys sends the game the keys that Fyne would miss, and keeps from Fyne those that the browser needs.
export function forwardKeys(game) {
	listen(["keydown"], (event) => {
		const inField = event.target instanceof HTMLInputElement;
		if (isWithin(event.target, "dialog[open]") || event.isComposing || isBrowserShortcut(event, inField)) {
			event.stopPropagation();
			return;
		}
		const name = inField ? keysThatEndTyping[event.key] : keysFyneMisses[event.key];
		if (name) {
			event.stopPropagation();
			event.preventDefault();
			if (!event.repeat) game.keyDown(name);
			game.key(name);
			return;
		}
		// A field does its own typing, but Tab goes on to Fyne, which moves the focus.
		if (inField && event.key !== "Tab") event.stopPropagation();
	});
	listen(["keyup"], (event) => {
		const name = keysFyneMisses[event.key] ?? keysThatEndTyping[event.key];
		if (name) game.keyUp(name);
		if (isWithin(event.target, "dialog[open]")) event.stopPropagation();
	});
}

// Of the keys pressed with Ctrl, Alt or ⌘, the game takes only undo, redo, copy and paste, and only outside a field.
// Of the function and media keys, it takes only F1 and F10.
function isBrowserShortcut({ key, keyCode, ctrlKey, metaKey, altKey, shiftKey }, inField) {
	if (ctrlKey || metaKey || altKey) {
		// Fyne goes by keyCode, which names a Latin letter even when the keyboard types another alphabet.
		const isGameShortcut = "ZYCV".includes(String.fromCharCode(keyCode)) && !altKey && !shiftKey;
		return inField || !isGameShortcut;
	}
	if (key === "F1" || key === "F10") return false;
	return /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(key);
}
