// What the page tells the drafts' scripts, in `templates/drafts/setup.html`.

import { Copies } from "./copies.js";

export const setup = document.getElementById("drafts").dataset;
export const copies = new Copies(setup);
