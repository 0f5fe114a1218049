// It only shows notifications. It handles no request and keeps no file, so it can never serve an old client.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: "icon-180.png", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openTable(path) {
  const address = new URL(path, self.registration.scope).href;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === address)?.focus() ?? self.clients.openWindow(address));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
