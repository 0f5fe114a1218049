// It only shows notifications. It handles no request and keeps no file of the page, so it can never serve an old client.

self.addEventListener("install", () => self.skipWaiting());

async function show({ title, body, path, tag }) {
  // Safari would keep the earlier one beside it.
  for (const earlier of await self.registration.getNotifications({ tag })) earlier.close();
  await self.registration.showNotification(title, { body, tag, icon: "icon-180.png", data: path });
  new BroadcastChannel("notifications").postMessage(tag);
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

function ask(method, path, token, body) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) });
}

/** Gives the browser's new address to each seat that is notified here. The seats' tokens come from the cookies. */
async function renew(subscription) {
  const notes = await caches.open("notified");
  const { tables } = await (await ask("POST", "browser/recall")).json();
  for (const { code, tokens } of tables) {
    for (const token of tokens) {
      const note = await notes.match(`${code}/${token.slice(-4)}`);
      const key =
        note && !subscription && (await (await ask("GET", `tables/${code}/push`, token)).json()).key;
      if (key)
        subscription = await self.registration.pushManager.subscribe({
          userVisibleOnly: true,
          applicationServerKey: key,
        });
      if (note && subscription)
        await ask("PUT", `tables/${code}/push`, token, {
          ...subscription.toJSON(),
          language: await note.text(),
        });
    }
  }
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.newSubscription)));

async function openTable(path) {
  const address = new URL(path, self.registration.scope).href;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === address)?.focus() ?? self.clients.openWindow(address));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
