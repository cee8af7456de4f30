// Downloads the game and runs it.

// load returns when the game has failed or stopped, and says which on the panel.
export async function load(panel) {
	const progress = panel.querySelector("progress");
	const tell = (id) => {
		const message = document.getElementById(id), inEach = [...message.children];
		const preferred = navigator.languages.map((tag) => inEach.find((text) => text.lang === tag.split("-")[0]));
		message.replaceChildren(preferred.find(Boolean) ?? inEach[0]);
		panel.hidden = message.hidden = false;
		progress.hidden = true;
	};
	if (!window.WebAssembly || !window.DecompressionStream || !document.createElement("canvas").getContext("webgl")) {
		return tell("unsupported");
	}
	const go = new Go();
	let instance;
	try {
		({ instance } = await WebAssembly.instantiateStreaming(await download(progress), go.importObject));
	} catch (error) {
		console.error(error);
		return tell("unloaded");
	}
	// Only now, so that the worker finds the game in the browser's cache. Plain HTTP has no workers.
	navigator.serviceWorker?.register("worker.js").catch(console.warn);
	makeCanvasOpaque();
	standInForClipboard();
	reloadWithNewGraphics();
	await go.run(instance).catch(console.error);
	tell("stopped");
}

// The game is unpacked here, so that it travels compressed whatever the server does.
async function download(progress) {
	const response = await fetch("game.wasm.gzip");
	if (!response.ok) {
		throw new Error(`${response.url}: ${response.status}`);
	}
	const counter = new TransformStream({
		transform(chunk, next) {
			progress.value += chunk.length;
			next.enqueue(chunk);
		},
	});
	const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
	return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

// Fyne asks for an alpha channel and blends into it, so the page would show through whatever it dims.
function makeCanvasOpaque() {
	const { getContext } = HTMLCanvasElement.prototype;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		return getContext.call(this, kind, kind === "webgl" ? { ...options, alpha: false } : options);
	};
}

// Plain HTTP has no clipboard, and Fyne's own fields would panic at that.
function standInForClipboard() {
	const refuse = () => Promise.reject(new Error("there is no clipboard"));
	navigator.clipboard ??= { readText: refuse, writeText: refuse };
}

// A phone may take the graphics from a page in the background. Fyne cannot draw again, but every move is saved.
function reloadWithNewGraphics() {
	addEventListener("webglcontextlost", (event) => event.preventDefault(), true); // which asks for them back
	addEventListener("webglcontextrestored", () => location.reload(), true);
}
