// The service worker keeps one complete version of the site for use offline. At each start the browser looks for a new
// worker. If there is one, it downloads its own version, which is served from the next start on.
//
// This file is a Go template: build.go fills in the version and the list of files.

const cachePrefix = `${registration.scope} `; // other sites on the same origin have caches too
const cacheName = `${cachePrefix}{{.Version}}`;
const files = ["./"{{range .Files}}, "{{.}}"{{end}}];

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install() {
	const requests = files.map((file) => new Request(file, { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
	await skipWaiting();
}

async function deleteOldCaches() {
	const names = await caches.keys();
	const oldNames = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
	await Promise.all(oldNames.map((name) => caches.delete(name)));
}

async function respond(request) {
	const cached = await caches.match(request, { cacheName, ignoreSearch: true });
	if (!cached) return fetch(request);
	// Many servers redirect index.html to its folder. A browser refuses a redirected response, but not a copy.
	return cached.redirected ? new Response(cached.body, cached) : cached;
}
