// Downloads the game and runs it.

// load returns only when the game has failed to start or has stopped. The panel then says which.
export async function load(panel) {
	const name = preferredTranslation([...panel.querySelector("#names").content.children]);
	setLanguage(name.lang, name.textContent);
	if (!isSupported()) {
		showMessage(panel, "unsupported");
		return;
	}
	const go = new Go();
	let program;
	try {
		const response = await download(panel.querySelector("progress"));
		program = await WebAssembly.instantiateStreaming(response, go.importObject);
	} catch (error) {
		console.error(error);
		showMessage(panel, "unloaded");
		return;
	}
	// The service worker is registered after the download, so that it finds the game in the browser's cache.
	// A page served over plain HTTP has no service workers.
	navigator.serviceWorker?.register("worker.js").catch(console.warn);
	makeCanvasOpaque();
	stubMissingClipboard();
	reloadAfterLostGraphics();
	await go.run(program.instance).catch(console.error);
	showMessage(panel, "stopped");
}

// setLanguage gives the page a language, by which a screen reader chooses its voice, and the game's name in it.
export function setLanguage(tag, name) {
	if (document.documentElement.lang === tag && document.title === name) return;
	document.documentElement.lang = tag;
	document.title = name;
	for (const heading of document.querySelectorAll("h1, h2")) heading.textContent = name;
}

function isSupported() {
	return window.WebAssembly && window.DecompressionStream && document.createElement("canvas").getContext("webgl");
}

// showMessage replaces the progress bar with one of the messages in index.html, in the player's language.
function showMessage(panel, id) {
	const message = document.getElementById(id);
	message.replaceChildren(preferredTranslation([...message.children]));
	message.hidden = false;
	panel.hidden = false;
	panel.querySelector("progress").hidden = true;
}

function preferredTranslation(translations) {
	for (const tag of navigator.languages) {
		const [language] = tag.split("-");
		const translation = translations.find((element) => element.lang === language);
		if (translation) return translation;
	}
	return translations[0];
}

// download unpacks the game itself, so that the game travels compressed however the server is set up.
async function download(progress) {
	const response = await fetch("game.wasm.gzip");
	if (!response.ok) {
		throw new Error(`${response.url}: ${response.status}`);
	}
	const countBytes = new TransformStream({
		transform(chunk, controller) {
			progress.value += chunk.length;
			controller.enqueue(chunk);
		},
	});
	const wasm = response.body.pipeThrough(countBytes).pipeThrough(new DecompressionStream("gzip"));
	return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

// Fyne asks for a canvas with an alpha channel and blends into it, so the page would show through whatever Fyne dims.
function makeCanvasOpaque() {
	const { getContext } = HTMLCanvasElement.prototype;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		if (kind === "webgl") {
			return getContext.call(this, kind, { ...options, alpha: false });
		}
		return getContext.call(this, kind, options);
	};
}

// A page served over plain HTTP has no clipboard, which would make Fyne's own fields panic.
function stubMissingClipboard() {
	const refuse = () => Promise.reject(new Error("there is no clipboard"));
	navigator.clipboard ??= { readText: refuse, writeText: refuse };
}

// A phone may take the WebGL context from a page in the background, and Fyne cannot draw in a new one.
// Reloading loses nothing, because every move is saved.
function reloadAfterLostGraphics() {
	// Preventing the default action asks the browser to restore the context.
	addEventListener("webglcontextlost", (event) => event.preventDefault(), { capture: true });
	addEventListener("webglcontextrestored", () => location.reload(), { capture: true });
}
