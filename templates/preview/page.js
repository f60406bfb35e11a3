// Holds the latest news from the server and the reader's choices, and shows the one through the other.

import { byId, counted, element, matcher, setText } from "./dom.js";
import { showFindings } from "./findings.js";
import { defineVisions, download, showHeader } from "./header.js";
import { layBoards, layPages, layPieces } from "./layouts.js";
import { openLoupe, updateLoupe } from "./loupe.js";
import { Table } from "./table.js";

const TABS = ["pieces", "boards", "sheets", "rulebook", "findings"];
const LAYOUTS = { pieces: layPieces, boards: layBoards, sheets: layPages, rulebook: layPages };
const ZOOMS = [0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 3, 4, 6, 8, 12, 16, 24];

const stage = byId("stage"), table = new Table(stage, byId("table"));
const news = {};
const choices = { tab: "pieces", searches: {}, zooms: {}, places: {}, backs: true, guides: false, vision: "" };
Object.assign(choices, JSON.parse(sessionStorage.getItem("choices")));
// By tab: the items that its last change touched, each with the time.
const changes = {};
let onlyChanged = false, isConnected = false, isLaid = false, sections = [], source = null;

const zoom = () => choices.zooms[choices.tab] ?? 1;
const here = (depth) => (isLaid ? table.place(depth) : choices.places[choices.tab]);

function show(place = here()) {
  const { tab } = choices, listing = news[tab], query = choices.searches[tab] ?? "", matches = matcher(query);
  const changed = changes[tab] ?? new Map();
  showTools(changed);
  byId("findings").hidden = tab !== "findings";
  let groups = [];
  if (tab === "findings") {
    sections = listing ? showFindings(byId("findings"), listing, matches) : [];
    table.lay({ spots: [], width: 0, height: 0 }, place);
  } else {
    groups = (listing ?? []).flatMap((group) => {
      if (!group.items) return matches(group, [group.title, group.words]) ? [group] : [];
      const isWanted = (item) => matches(item, [item.name, item.key, group.title, item.words]);
      const shown = group.items.filter((item) => (!onlyChanged || changed.has(item.key)) && isWanted(item));
      return shown.length ? [{ ...group, shown }] : [];
    });
    const layout = LAYOUTS[tab](groups, { ...choices, zoom: zoom(), changed, width: stage.clientWidth, height: stage.offsetHeight });
    table.lay(layout, place);
    sections = layout.sections;
  }
  isLaid = Boolean(listing);
  updateLoupe(groups, choices.guides && tab === "pieces");
  showContents();
  showEmptiness();
}

function showEmptiness() {
  const { tab } = choices, query = choices.searches[tab];
  byId("empty").hidden = sections.length > 0 || (tab === "findings" && isLaid && !query);
  const waiting = news.status?.busy === false ? "Nothing to show until the game can be read." : "Reading the game…";
  const nothing = query ? `Nothing here matches “${query}”.` : `This game has no ${tab}.`;
  setText(byId("empty"), isLaid ? nothing : waiting);
}

function showTools(changed) {
  const { tab } = choices;
  for (const button of byId("tabs").children) {
    button.ariaSelected = String(button.dataset.tab === tab);
    button.tabIndex = button.dataset.tab === tab ? 0 : -1;
  }
  stage.setAttribute("aria-labelledby", `tab-${tab}`);
  byId("search").placeholder = `Search the ${tab}`;
  if (byId("search").value !== (choices.searches[tab] ?? "")) byId("search").value = choices.searches[tab] ?? "";
  byId("changes").hidden = !changed.size;
  byId("changes").ariaPressed = String(onlyChanged);
  setText(byId("changes"), `${counted(changed.size, tab === "pieces" ? "piece" : "page")} changed`);
  for (const name of ["backs", "guides"]) {
    byId(name).hidden = tab !== "pieces";
    byId(name).ariaPressed = String(choices[name]);
  }
  byId("backs").hidden ||= !news.pieces?.some((group) => group.items.some((item) => item.faces.length > 1));
  byId("key").hidden = tab !== "pieces" || !choices.guides;
  byId("vision").hidden = byId("zooming").hidden = tab === "findings";
  byId("vision").value = choices.vision;
  document.body.dataset.vision = choices.vision;
  setText(byId("zoom"), `${Math.round(zoom() * 100)}%`);
}

function showContents() {
  const holder = byId("contents");
  while (holder.children.length > sections.length) holder.lastChild.remove();
  while (holder.children.length < sections.length) holder.append(element("button", {}, element("span"), element("i")));
  sections.forEach(({ title, count, top }, number) => {
    const button = holder.children[number];
    setText(button.firstChild, title);
    setText(button.lastChild, count?.toLocaleString("en") ?? "");
    button.onclick = () => stage.scrollTo(0, top);
  });
  markSection();
}

function markSection() {
  const current = Math.max(0, sections.findLastIndex(({ top }) => top <= stage.scrollTop + 80));
  [...byId("contents").children].forEach((button, number) => (button.ariaCurrent = String(number === current)));
}

function choose(change, place = here()) {
  Object.assign(choices, change);
  show(place);
}

function chooseTab(tab) {
  choices.places[choices.tab] = here();
  onlyChanged = false;
  choose({ tab }, choices.places[tab] ?? {});
  showHeader(news, tab, isConnected);
}

function stepZoom(by) {
  const level = by ? (ZOOMS[ZOOMS.indexOf(zoom()) + by] ?? zoom()) : 1;
  choose({ zooms: { ...choices.zooms, [choices.tab]: level } }, here(choices.tab === "boards" ? 0.5 : 0));
}

function noteChanges(tab, listing) {
  const looks = (groups) => groups.flatMap((group) => group.items).map((item) => [item.key, `${item.faces} ${item.copies}`]);
  const before = new Map(looks(news[tab])), now = performance.now();
  const changed = looks(listing).filter(([key, look]) => before.get(key) !== look);
  changes[tab] = new Map(changed.map(([key]) => [key, now]));
  if (tab === choices.tab && !changed.length) onlyChanged = false;
}

function receive(parts) {
  for (const tab of ["pieces", "sheets", "rulebook"]) {
    if (parts[tab] && news[tab]) noteChanges(tab, parts[tab]);
  }
  if (parts.visions) defineVisions(parts.visions);
  Object.assign(news, parts);
  isConnected = true;
  if (choices.tab in parts) show();
  else showEmptiness();
  showHeader(news, choices.tab, isConnected);
}

// A browser has only six connections to a server, so a hidden page gives its own up.
function listen() {
  source?.close();
  if (document.hidden && news.game) return;
  source = new EventSource("/news");
  source.onmessage = (event) => receive(JSON.parse(event.data));
  source.onerror = () => showHeader(news, choices.tab, (isConnected = false));
}

const shortcuts = {
  "/": () => byId("search").select(),
  "+": () => stepZoom(1),
  "=": () => stepZoom(1),
  "-": () => stepZoom(-1),
  0: () => stepZoom(0),
  b: () => choose({ backs: !choices.backs }),
  g: () => choose({ guides: !choices.guides }),
  ...Object.fromEntries(TABS.map((tab, number) => [number + 1, () => chooseTab(tab)])),
};
const clicks = { "zoom-in": "+", "zoom-out": "-", zoom: 0, backs: "b", guides: "g", "problem-all": 5 };
for (const [id, key] of Object.entries(clicks)) byId(id).onclick = shortcuts[key];

document.onkeydown = (event) => {
  if (event.key === "Escape") byId("downloads").open = false;
  const isTyping = event.target.matches("input, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(shortcuts, event.key)) return;
  event.preventDefault();
  shortcuts[event.key]();
};
document.onclick = (event) => {
  const [tab, item, link] = ["[role=tab]", ".item", "a[href^='/pdf/']"].map((kind) => event.target.closest(kind));
  if (!event.target.closest("#downloads")) byId("downloads").open = false;
  if (tab) chooseTab(tab.dataset.tab);
  if (item) openLoupe(item.dataset.key);
  if (link) event.preventDefault(), download(link);
};
byId("tabs").onkeydown = (event) => {
  const at = TABS.indexOf(choices.tab);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  chooseTab(TABS.at(next));
  byId(`tab-${choices.tab}`).focus();
};
byId("search").oninput = (event) => choose({ searches: { ...choices.searches, [choices.tab]: event.target.value } }, {});
byId("vision").onchange = (event) => choose({ vision: event.target.value });
byId("changes").onclick = () => ((onlyChanged = !onlyChanged), show({}));
stage.addEventListener("scroll", markSection, { passive: true });
addEventListener("resize", () => show());
addEventListener("pagehide", () => {
  choices.places[choices.tab] = here();
  sessionStorage.setItem("choices", JSON.stringify(choices));
});
document.onvisibilitychange = listen;
show();
listen();
