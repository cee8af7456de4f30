"use strict";
const link = location.pathname, heartbeat = +document.currentScript.dataset.heartbeat;
const main = document.querySelector("main"), board = document.getElementById("board");
const squares = () => [...board.querySelectorAll("button")];
// A finger cannot be sure of a smaller square, so a first tap only aims.
const fingerPitch = 34;
let events, state, finger, aimed, cursor = 0, asked = 0, drawn = 0;

function notice(id) {
	for (const p of document.getElementById("notices").children) p.hidden = p.id != id;
}

// request returns the text of a good answer. Otherwise it says what is wrong.
async function request(path, body) {
	const limit = new AbortController();
	setTimeout(() => limit.abort(), 2 * heartbeat);
	try {
		const answer = await fetch(path, {method: body ? "POST" : "GET", body, signal: limit.signal});
		if (answer.ok) return await answer.text();
		if (answer.status == 404) return notice("gone");
		if (answer.status == 409) return;
	} catch {}
	notice(body ? "unsent" : "offline");
	state = null;
}

// morph changes only what differs, so that focus and typing are kept.
function morph(old, fresh) {
	if (old.nodeName != fresh.nodeName) return old.replaceWith(fresh);
	if (!old.attributes) return old.data != fresh.data && (old.data = fresh.data);
	for (const {name} of [...old.attributes]) {
		if (!fresh.hasAttribute(name) && name != "open") old.removeAttribute(name);
	}
	for (const {name, value} of fresh.attributes) {
		if (old.getAttribute(name) != value) old.setAttribute(name, value);
	}
	const parts = [...fresh.childNodes];
	while (old.childNodes.length > parts.length) old.lastChild.remove();
	parts.forEach((part, i) => old.childNodes[i] ? morph(old.childNodes[i], part) : old.append(part));
}

async function show(next) {
	if (!next || next.trim() == state) return;
	state = next.trim();
	const turn = ++asked, text = await request(link);
	if (!text || turn < drawn) return;
	drawn = turn;
	const page = new DOMParser().parseFromString(text, "text/html");
	document.title = page.title;
	morph(main, page.querySelector("main"));
	main.querySelector("details[hidden]")?.removeAttribute("open");
	aim();
	notice();
	rove();
}

// rove leaves the board one stop for Tab.
function rove() {
	squares().forEach((square, i) => {
		square.tabIndex = i == cursor ? 0 : -1;
		square.setAttribute("aria-disabled", !square.name);
	});
}

// aim previews a mark where a tap on square would put it.
function aim(square) {
	aimed?.classList.remove("aim");
	aimed = square?.name ? squares()[square.value - 1] : null;
	aimed?.classList.add("aim");
}

function listen() {
	events?.close();
	events = new EventSource(link + "/events");
	events.onmessage = event => show(event.data);
	events.onerror = () => {
		events.close();
		setTimeout(check, 1000);
	};
}

// check tells the host that the player is here, and mends a stream that has broken or stalled.
async function check() {
	const now = await request(link + "/state");
	if (now && (events.readyState == EventSource.CLOSED || now.trim() != state)) listen();
	show(now);
}

board.onpointerdown = event => finger = event.pointerType != "mouse";
board.onpointerover = event => event.pointerType == "mouse" && aim(event.target.closest("button"));
board.onpointerleave = event => event.pointerType == "mouse" && aim();
board.addEventListener("focusin", event => {
	cursor = squares().indexOf(event.target);
	rove();
});
board.onkeydown = event => {
	finger = false;
	const all = squares(), level = all.length / board.querySelectorAll(".grid").length, row = Math.sqrt(level);
	const step = {ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row, PageUp: -level, PageDown: level}[event.key];
	if (!step || event.altKey) return;
	event.preventDefault();
	all[cursor + step]?.focus();
};
board.onclick = event => {
	const square = event.target.closest("button"), before = aimed;
	if (!finger || !square || square.offsetWidth >= fingerPitch) return;
	aim(square);
	if (aimed != before) event.preventDefault();
	if (state) notice(aimed && aimed != before && "again");
};
main.onsubmit = async event => {
	event.preventDefault();
	const form = event.target, fields = new URLSearchParams(new FormData(form)), button = event.submitter;
	if (button?.name) fields.set(button.name, button.value);
	show(await request(form.getAttribute("action"), fields));
};
document.onvisibilitychange = window.ononline = check;
setInterval(check, heartbeat);
rove();
listen();
