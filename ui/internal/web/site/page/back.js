// On a phone, Back is the game's until the game says to leave. An extra entry in
// the history catches it. Browsers honour one only if a touch came before it.

const extra = "game";
let leaving = false;

function addEntry() {
	if (history.state !== extra) history.pushState(extra, "");
}

export function catchBack(game) {
	if (!matchMedia("(pointer: coarse)").matches) return;
	addEventListener("touchend", () => {
		leaving = false;
		addEntry();
	});
	addEventListener("popstate", () => {
		if (leaving) {
			history.back();
		} else if (history.state !== extra && !location.hash) { // a link to a game also pops a state
			addEntry();
			game.key("Back");
		}
	});
}

export function leave() {
	leaving = true;
	history.back();
}
