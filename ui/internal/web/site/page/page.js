// Starts the game, and defines window.gamePage, through which ui/internal/web/browser calls the page.
import { catchBack, leave } from "./back.js";
import { click, filterMouse, forwardKeys, forwardTouches } from "./input.js";
import { load, setLanguage } from "./load.js";
import { showParts } from "./parts.js";

const loading = document.querySelector("#loading");
let game; // the game's handlers, once it has connected

window.gamePage = {
	click,
	leave,

	// connect is called once, when the game has started.
	connect(handlers) {
		game = handlers;
		forwardTouches(game);
		filterMouse();
		forwardKeys(game);
		catchBack(game);
	},

	// show gives the page the window's language, colours and parts. Its first call also uncovers the game.
	show(json) {
		const { language, title, parts, colours } = JSON.parse(json);
		setLanguage(language, title);
		for (const [name, colour] of Object.entries(colours)) {
			document.documentElement.style.setProperty(`--${name}`, colour);
		}
		document.querySelector("meta[name=theme-color]").content = colours.page;
		showParts(parts, game);
		loading.hidden = true;
	},

	// offerText shows text for the player to copy by hand.
	offerText(message, text, closeLabel) {
		const dialog = document.querySelector("#offer");
		dialog.querySelector("p").textContent = message;
		dialog.querySelector("button").textContent = closeLabel;
		const field = dialog.querySelector("textarea");
		field.value = text;
		dialog.onclick = () => field.select(); // the rest of a double click would otherwise clear the selection
		dialog.showModal();
		field.select();
	},
};

load(loading);
