// This script keeps the page up to date without reloading it, and adds the keyboard and the preview of a move.
// It is minified by minifyScript in assets.go, which says what that asks of the code.
"use strict";

const link = location.pathname;
const heartbeat = Number(document.currentScript.dataset.heartbeat);
const main = document.querySelector("main");
const board = document.getElementById("board");
const you = main.dataset.you;
// With gravity each "square" is a whole column or peg.
const upright = main.matches(".frame");
const gravity = main.matches(".frame, .pegs");

// Only a square that can be played has a name, and its value is the number of the square that it plays.
function squares() {
	return [...board.querySelectorAll("button")];
}

// showNotice shows the notice with this id and hides the others. With no id, it hides them all.
function showNotice(id) {
	for (const notice of document.getElementById("notices").children) {
		notice.hidden = notice.id != id;
	}
}

// Following the game

// The stream of events from the host.
let events;
// The latest state that the host sent, as text. It is null after a failure, so that the next state is always drawn.
let state;
// Fetches of the page are numbered, so that a slow one cannot replace a newer one.
let lastFetched = 0;
let lastDrawn = 0;

// request gets a path, or posts a body to it, and returns the response's text. If that fails, it returns nothing.
async function request(path, body) {
	const timeout = new AbortController();
	setTimeout(() => timeout.abort(), 2 * heartbeat);
	try {
		const method = body ? "POST" : "GET";
		const response = await fetch(path, {method, body, signal: timeout.signal});
		if (response.ok) {
			return await response.text();
		}
		// A tunnel whose host has gone may answer 404 too, but without this header.
		if (response.headers.has("X-No-Game")) {
			showNotice("gone");
			return;
		}
		// A command is refused when the game has moved on, and the next event will show how.
		if (response.status == 409) {
			return;
		}
	} catch {
		// A network error gets the same notice as any other status.
	}
	// A move that did arrive, though its answer was lost, has been drawn by now.
	if (!body?.has("ply") || body.get("ply") == board.ply.value) {
		showNotice(body ? "unsent" : "offline");
	}
	state = null;
}

// patch makes the node old look like fresh. It changes only what differs, so that focus and typed text are kept.
function patch(old, fresh) {
	if (old.nodeName != fresh.nodeName) {
		old.replaceWith(fresh);
	} else if (old.attributes) {
		patchAttributes(old, fresh);
		patchChildren(old, fresh);
	} else if (old.data != fresh.data) {
		old.data = fresh.data;
	}
}

function patchAttributes(old, fresh) {
	for (const {name} of [...old.attributes]) {
		// The host does not know that the player has opened a panel.
		if (!fresh.hasAttribute(name) && name != "open") {
			old.removeAttribute(name);
		}
	}
	for (const {name, value} of fresh.attributes) {
		if (old.getAttribute(name) != value) {
			old.setAttribute(name, value);
		}
	}
}

function patchChildren(old, fresh) {
	const children = [...fresh.childNodes];
	while (old.childNodes.length > children.length) {
		old.lastChild.remove();
	}
	children.forEach((child, i) => {
		if (old.childNodes[i]) {
			patch(old.childNodes[i], child);
		} else {
			old.append(child);
		}
	});
}

// update fetches and draws the page, if newState differs from the state that is shown.
async function update(newState) {
	if (!newState || newState.trim() == state) {
		return;
	}
	state = newState.trim();
	lastFetched++;
	const number = lastFetched;
	const html = await request(link);
	if (!html || number < lastDrawn) {
		return;
	}
	lastDrawn = number;
	const page = new DOMParser().parseFromString(html, "text/html");
	document.title = page.title;
	const game = board.game.value;
	const ply = board.ply.value;
	const aimed = previewed;
	preview();
	patch(main, page.querySelector("main"));
	if (game != board.game.value) {
		main.querySelector("#resign").open = false;
	}
	if (game == board.game.value && ply == board.ply.value) {
		preview(aimed);
	} else {
		sending = false;
	}
	showNotice();
	setTabStop();
}

// A browser has only six connections to a host, so a hidden tab keeps no stream, and only polls.
function openEvents() {
	events?.close();
	if (document.hidden) {
		return;
	}
	events = new EventSource(link + "/events");
	events.onmessage = event => update(event.data);
	events.onerror = () => {
		events.close();
		setTimeout(poll, 1000);
	};
}

// poll tells the host that the player is still here. It reopens the stream if that has closed or missed a change.
async function poll() {
	const newState = await request(link + "/state");
	if (newState && (events?.readyState != EventSource.OPEN || newState.trim() != state)) {
		openEvents();
	}
	update(newState);
}

main.onsubmit = async event => {
	event.preventDefault();
	const form = event.target;
	const button = event.submitter;
	const fields = new URLSearchParams(new FormData(form));
	if (button?.name) {
		fields.set(button.name, button.value);
	}
	if (form == board) {
		if (sending) {
			return;
		}
		sending = true;
		preview(button);
	}
	form.closest("details")?.removeAttribute("open");
	const newState = await request(form.getAttribute("action"), fields);
	if (form == board && !newState) {
		sending = false;
		preview();
	}
	// Skipping the question of a name changes the page, but not the state.
	if (fields.has("name")) {
		state = null;
	}
	update(newState);
};

// The mouse and touch

// A finger can miss a square that is smaller than this many pixels, so there the first tap only previews the move.
const minTapSize = gravity ? 24 : 34;
let usingTouch;
let previewed;
// A move is on its way to the host, and its preview stays until it is drawn or has failed.
let sending;

// preview shows a faint mark where playing square would put one. With no square, it clears the preview.
function preview(square) {
	board.querySelector(".aim, .sent")?.classList.remove("aim", "sent", you);
	previewed = square?.name ? square : null;
	const place = previewed?.querySelector(".next") ?? previewed;
	place?.classList.add(sending ? "sent" : "aim", you);
}

board.onpointerdown = event => {
	usingTouch = event.pointerType != "mouse";
};

board.onpointerover = board.onpointerleave = event => {
	if (event.pointerType == "mouse" && !sending) {
		preview(event.target.closest("button"));
	}
};

board.onclick = event => {
	const square = event.target.closest("button");
	// While the host cannot be reached, the notice that says so stays up.
	if (state && square?.matches(".full")) {
		showNotice("full");
		return;
	}
	if (sending || !usingTouch || !square || Math.min(square.offsetWidth, square.offsetHeight) >= minTapSize) {
		return;
	}
	const before = previewed;
	preview(square);
	const firstTap = previewed != before;
	if (firstTap) {
		event.preventDefault();
	}
	if (state) {
		showNotice(previewed && firstTap ? "again" : null);
	}
};

// The keyboard

// The index of the square that last had the focus.
let cursor = 0;

// setTabStop makes the square at the cursor the board's only stop for Tab, and tells screen readers which are playable.
function setTabStop() {
	squares().forEach((square, i) => {
		square.tabIndex = i == cursor ? 0 : -1;
		square.setAttribute("aria-disabled", !square.name);
	});
}

board.addEventListener("focusin", event => {
	cursor = squares().indexOf(event.target);
	if (!sending && !usingTouch) {
		preview(event.target);
	}
	setTabStop();
});

board.onkeydown = event => {
	usingTouch = false;
	const all = squares();
	const perLevel = all.length / board.querySelectorAll(".grid").length;
	const perRow = Number(getComputedStyle(main).getPropertyValue("--n"));
	const steps = {
		ArrowLeft: -1,
		ArrowRight: 1,
		ArrowUp: -perRow,
		ArrowDown: perRow,
		PageUp: -perLevel,
		PageDown: perLevel,
	};
	const step = steps[event.key];
	// Alt with an arrow is the browser's Back or Forward.
	if (!step || event.altKey) {
		return;
	}
	event.preventDefault();
	all[cursor + step]?.focus();
};

// On a frame of up to nine columns, a digit plays its column.
document.onkeydown = event => {
	const all = squares();
	const typing = event.target.matches("input") || event.ctrlKey || event.altKey || event.metaKey;
	if (upright && all.length <= 9 && !typing && !event.repeat) {
		all[event.key - 1]?.click();
	}
};

// Starting

document.onvisibilitychange = openEvents;
window.ononline = poll;
setInterval(poll, heartbeat);
setTabStop();
openEvents();
