// Turns this device's pushes on, or says what is missing. The sentences are in the page.

const box = document.querySelector("[data-push]");
const form = box.querySelector("[data-push-form]");

function show(state) {
  for (const part of box.querySelectorAll("[data-push-when]")) {
    part.hidden = !part.dataset.pushWhen.split(" ").includes(state);
  }
}

function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Apple's phones and tablets have `standalone`, and they offer pushes to an installed site alone.
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) {
    return navigator.standalone === false ? "not-installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

async function pushManager() {
  await navigator.serviceWorker.register(box.dataset.worker);
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe(event) {
  event.preventDefault();
  show("working");
  try {
    // Asked first of all: Safari allows the question only straight after a tap.
    if ((await Notification.requestPermission()) !== "granted") return show(obstacle() ?? "off");
    const manager = await pushManager();
    // An earlier subscription may be dead, or have been another account's.
    await (await manager.getSubscription())?.unsubscribe();
    const options = { userVisibleOnly: true, applicationServerKey: box.dataset.key };
    const { endpoint, keys } = (await manager.subscribe(options)).toJSON();
    for (const [name, value] of Object.entries({ endpoint, ...keys })) form.elements[name].value = value;
    form.submit();
  } catch {
    show("failed");
  }
}

async function state() {
  if (obstacle()) return obstacle();
  const subscription = await (await pushManager()).getSubscription();
  return subscription && "subscribed" in box.dataset ? "on" : "off";
}

form.addEventListener("submit", subscribe);
state().then(show, () => show("unsupported"));
