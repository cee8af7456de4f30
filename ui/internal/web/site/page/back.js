// On a phone, the browser's Back goes to the game until the game asks to leave. An extra entry in the history catches
// it. Browsers skip an entry that was added before any touch, so it is added after one.

const extraEntry = "game"; // the entry's state
let leaving = false;

function addExtraEntry() {
	if (history.state !== extraEntry) history.pushState(extraEntry, "");
}

// catchBack sends the game a Back key whenever the player goes back on a touch screen.
export function catchBack(game) {
	if (!matchMedia("(pointer: coarse)").matches) return;
	addEventListener("touchend", () => {
		leaving = false;
		addExtraEntry();
	});
	addEventListener("popstate", () => {
		if (leaving) {
			history.back();
			return;
		}
		// Following a link to a game fires popstate too, but leaves a fragment in the URL.
		if (history.state !== extraEntry && !location.hash) {
			addExtraEntry();
			game.key("Back");
		}
	});
}

// leave goes back past all the game's entries in the history.
export function leave() {
	leaving = true;
	history.back();
}
