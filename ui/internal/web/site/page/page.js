// The page's side of ui/internal/web/browser, which finds it as window.gamePage.
import { catchBack, leave } from "./back.js";
import { click, forwardKeys, forwardTouches } from "./input.js";
import { load } from "./load.js";
import { showParts } from "./parts.js";

const loading = document.querySelector("#loading");
let game; // the handlers that the game connects

window.gamePage = {
	click,
	leave,
	connect(handlers) {
		game = handlers;
		forwardTouches(game);
		forwardKeys(game);
		catchBack(game);
	},
	show(json) {
		const { parts, colours } = JSON.parse(json);
		for (const [name, colour] of Object.entries(colours)) {
			document.documentElement.style.setProperty(`--${name}`, colour);
		}
		document.querySelector("meta[name=theme-color]").content = colours.page;
		showParts(parts, game);
		loading.hidden = true;
	},
	offerText(message, text, closeLabel) {
		const dialog = document.querySelector("#offer");
		dialog.querySelector("p").textContent = message;
		dialog.querySelector("button").textContent = closeLabel;
		dialog.querySelector("textarea").value = text;
		dialog.showModal();
		dialog.querySelector("textarea").select();
	},
};

load(loading);
