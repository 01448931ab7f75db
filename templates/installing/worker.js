// Shows pushes and opens their links. It handles no fetch, so no page of a game is ever kept on the device.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path, tag, lang } = event.data?.json() ?? {};
  event.waitUntil(
    registration.showNotification(title ?? "Rol Negro", {
      body,
      lang,
      tag,
      renotify: Boolean(tag),
      icon: "{{ static('app/icon-192.png') }}",
      badge: "{{ static('app/badge-96.png') }}",
      data: path,
    }),
  );
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  const link = new URL(event.notification.data ?? "/", location.origin);
  event.waitUntil(show(link.origin === location.origin ? link.href : "/"));
});

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

// Browsers differ in what the event carries, so it is not read: subscribing gives the new subscription, or makes one.
async function renew() {
  const address = "{{ url_for('renew_device') }}";
  const headers = { Accept: "application/json" };
  const answer = await fetch(address, { headers });
  const { key, token } = answer.ok ? await answer.json() : {};
  if (!key) return;
  const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = subscription.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, csrfmiddlewaretoken: token });
  await fetch(address, { method: "POST", headers, body });
}

// A window that is on another page is left alone: it may hold a post half written.
async function show(address) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((one) => one.url === address);
  return open ? open.focus() : clients.openWindow(address);
}
