// One piece or page, as large as the window allows. It follows edits too.

import { byId, counted, millimeters, setText } from "./dom.js";
import { fillFaces } from "./layouts.js";

const dialog = byId("loupe");
let entries = [], key = null, guides = false;

export function openLoupe(itemKey) {
  key = itemKey;
  byId("loupe-faces").replaceChildren();
  if (!dialog.open) dialog.showModal();
  draw();
}

export function updateLoupe(groups, showsGuides) {
  entries = groups.flatMap((group) => (group.shown ?? []).map((item) => ({ group, item })));
  guides = showsGuides;
  if (dialog.open) draw();
}

function draw() {
  const entry = entries.find(({ item }) => item.key === key);
  if (!entry) return dialog.close();
  const { group, item } = entry, count = item.faces.length, bleed = guides ? group.bleed : 0;
  const holder = byId("loupe-faces");
  const across = (holder.clientWidth - 48 - 24 * (count - 1)) / count / (item.width + 2 * bleed);
  const scale = Math.min(across, (holder.clientHeight - 48) / (item.height + 2 * bleed), 26);
  setText(byId("loupe-name"), item.name);
  const facts = [group.title, millimeters(item), item.copies && counted(item.copies, group.kind), group.place];
  setText(byId("loupe-facts"), facts.filter(Boolean).join(" · "));
  holder.className = item.copies ? "" : "page";
  fillFaces(holder, item, { count, scale, bleed, guides });
}

function step(by) {
  const next = entries[entries.findIndex(({ item }) => item.key === key) + by];
  if (next) openLoupe(next.item.key);
}

byId("loupe-previous").onclick = () => step(-1);
byId("loupe-next").onclick = () => step(1);
byId("loupe-close").onclick = () => dialog.close();
dialog.onclick = (event) => event.target === dialog && dialog.close();
dialog.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by) step(by);
};
