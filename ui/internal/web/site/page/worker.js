// Keeps one whole version of the site for use offline. The browser looks for a new
// worker at each start; that fetches its version, and serves it from the next start on.

const prefix = `${registration.scope} `;
const cacheName = `${prefix}{{.Version}}`;
const files = ["./"{{range .Files}}, "{{.}}"{{end}}];

addEventListener("install", (event) => {
	const requests = files.map((file) => new Request(file, { cache: "no-cache" }));
	event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
	const isOld = (name) => name.startsWith(prefix) && name !== cacheName;
	event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
	event.respondWith(caches.match(event.request, { cacheName, ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
});
