// Before signing out, gives the server every draft that only this device holds, which removes it from the device.

import { Copies } from "./copies.js";

const warning = document.getElementById("drafts-left");
const form = warning.closest("form");
const seats = [...form.querySelectorAll("[data-member]")].map(({ dataset }) => new Copies(dataset));
const anyLeft = () => seats.some((seat) => seat.onDevice().some((draft) => draft.values));

form.addEventListener("submit", async (event) => {
  if (!warning.hidden || !seats.some((seat) => seat.onDevice().length)) return;
  event.preventDefault();
  await Promise.all(seats.map((seat) => seat.handOver()));
  form.removeAttribute("aria-busy");
  if (anyLeft()) warning.hidden = false;
  else form.submit();
});
