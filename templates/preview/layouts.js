// Turns a tab's listing into spots on the table.

import { counted, element, millimeters, pdfAddress, setText, showArt } from "./dom.js";

const PIXELS_PER_MM = 96 / 25.4;
const MARGIN = 28, GAP = 20, FACE_GAP = 6, HEADING = 56, CAPTION = 40, NARROWEST = 96, LEGEND = 340;
const GLOW_MS = 2400;

class Layout {
  spots = [];
  sections = [];
  height = 8;

  constructor(look) {
    this.look = look;
    this.width = look.width;
    this.room = look.width - 2 * MARGIN;
  }

  add(spot) {
    this.spots.push({ ...spot, key: `${this.look.tab} ${spot.key}` });
    this.width = Math.max(this.width, Math.floor(spot.left + spot.width + MARGIN));
  }

  heading(group, facts, count) {
    this.sections.push({ title: group.title, count, top: this.height });
    const make = () => element("div", { className: "heading" }, element("h2"), element("span"), element("a"));
    const fill = ({ children: [title, note, link] }) => {
      setText(title, group.title);
      setText(note, facts.filter(Boolean).join(" · "));
      setText(link, group.title === `${group.file}.pdf` ? "Download" : `${group.file}.pdf`);
      link.href = pdfAddress(group.file);
    };
    this.add({ key: `# ${group.key}`, left: MARGIN, top: this.height, width: this.room, height: HEADING - 14, make, fill });
    this.height += HEADING + 4;
  }

  /** In rows, as words are. */
  flow(spots, isCentered = false) {
    for (let start = 0; start < spots.length; ) {
      let end = start + 1, used = spots[start].width;
      while (end < spots.length && used + GAP + spots[end].width <= this.room) used += GAP + spots[end++].width;
      const row = spots.slice(start, end);
      let left = MARGIN + (isCentered ? Math.max(0, Math.floor((this.room - used) / 2)) : 0);
      for (const spot of row) {
        this.add({ ...spot, left, top: this.height });
        for (const title of spot.chapters ?? []) this.sections.push({ title, top: this.height - 12 });
        left += spot.width + GAP;
      }
      this.height += Math.max(...row.map((spot) => spot.height)) + GAP / 2;
      start = end;
    }
    this.height += 6;
  }
}

function glow(node, since) {
  const age = performance.now() - since;
  if (!(age < GLOW_MS) || node.glowingSince === since) return;
  node.glowingSince = since;
  node.classList.add("changed");
  clearTimeout(node.glowTimer);
  node.glowTimer = setTimeout(() => node.classList.remove("changed"), GLOW_MS - age);
}

/** Makes `holder` show the item's faces at `scale` pixels to the mm. */
export function fillFaces(holder, item, { count, scale, bleed, guides }) {
  while (holder.children.length > count) holder.lastChild.remove();
  while (holder.children.length < count) holder.append(element("img", { className: "art", draggable: false }));
  [...holder.children].forEach((image, side) => {
    image.alt = side ? `${item.name}, back` : item.name;
    image.style.width = `${(item.width + 2 * bleed) * scale}px`;
    image.style.height = `${(item.height + 2 * bleed) * scale}px`;
    showArt(image, item.faces[side], guides);
  });
}

function itemSpot(look, group, item, scale) {
  const isPiece = look.tab === "pieces", guides = isPiece && look.guides;
  const count = look.backs ? item.faces.length : 1, bleed = guides ? group.bleed : 0;
  const width = Math.ceil((item.width + 2 * bleed) * scale * count + FACE_GAP * (count - 1));
  const make = () => {
    const caption = element("span", { className: "caption" }, element("b"), element("span"));
    return element("button", { className: isPiece ? "item" : "item page" }, element("span", { className: "faces" }), caption);
  };
  const fill = (node) => {
    const [name, copies] = node.lastChild.children;
    node.dataset.key = item.key;
    node.title = item.name;
    setText(name, item.name);
    setText(copies, item.copies > 1 ? ` ×${item.copies}` : "");
    fillFaces(node.firstChild, item, { count, scale, bleed, guides });
    glow(node, look.changed.get(item.key));
  };
  const height = Math.ceil((item.height + 2 * bleed) * scale) + CAPTION;
  return { key: item.key, width: Math.max(width, NARROWEST), height, make, fill, chapters: item.chapters };
}

/** At 100%, cards are about their true size, counters half as large again, and whole sheets smaller. */
function pieceScale(group, look, room) {
  const longest = group.items.reduce((most, item) => Math.max(most, item.width, item.height), 0);
  const usual = PIXELS_PER_MM * (longest <= 60 && group.kind !== "card" ? 1.4 : longest <= 130 ? 0.95 : 0.66);
  // A little give fills the rows.
  const [{ width, faces }] = group.items, count = look.backs ? faces.length : 1;
  const art = (width + (look.guides ? 2 * group.bleed : 0)) * count, gaps = GAP + FACE_GAP * (count - 1);
  const across = Math.max(1, Math.round((room + GAP) / (art * usual + gaps)));
  const filling = (Math.floor((room + GAP) / across) - gaps - 1) / art;
  return Math.abs(filling / usual - 1) < 0.2 && across <= group.items.length ? filling : usual;
}

export function layPieces(groups, look) {
  const layout = new Layout(look);
  for (const group of groups) {
    const { shown } = group, scale = pieceScale(group, look, layout.room) * look.zoom;
    const copies = shown.reduce((sum, item) => sum + item.copies, 0);
    const sizes = new Set(shown.map(millimeters));
    const kinds = copies > shown.length && `${shown.length.toLocaleString("en")} different`;
    layout.heading(group, [counted(copies, group.kind), kinds, sizes.size === 1 && [...sizes][0]], shown.length);
    layout.flow(shown.map((item) => itemSpot(look, group, item, scale)));
  }
  return layout;
}

export function layPages(groups, look) {
  const layout = new Layout(look), isBook = look.tab === "rulebook";
  const across = isBook ? (layout.room > 1000 ? 2 : 1) : Math.max(2, 2 * Math.round(layout.room / 620));
  const usual = Math.min(820, Math.floor((layout.room - GAP * (across - 1)) / across) - 1);
  for (const group of groups) {
    const sizes = new Set(group.items.map(millimeters));
    layout.heading(group, [counted(group.shown.length, "page"), sizes.size === 1 && [...sizes][0], group.stock], group.shown.length);
    const scale = (item) => Math.min(usual / Math.min(item.width, item.height), layout.room / item.width) * look.zoom;
    layout.flow(group.shown.map((item) => itemSpot(look, group, item, scale(item))), isBook);
  }
  return layout;
}

// Patches are asked for one by one, which leaves the other connections free to bring their pictures.
let lastAsked = Promise.resolve();

/** A patch is painted only once it is in sight, so its address must be asked for. */
function patchSpot(board, key, className, alt, box) {
  const make = () => element("div", { className }, element("img", { className: "art", alt, draggable: false }));
  const ask = async (node) => {
    if (node.reading !== board.reading || !node.isConnected) return;
    const answer = await fetch(`/patch/${encodeURIComponent(key)}`);
    if (answer.ok) showArt(node.firstChild, await answer.text());
  };
  const fill = (node) => {
    if (node.reading === board.reading) return;
    node.reading = board.reading;
    lastAsked = lastAsked.then(() => ask(node)).catch(() => (node.reading = null));
  };
  return { key, ...box, make, fill };
}

export function layBoards(boards, look) {
  const layout = new Layout(look);
  for (const board of boards) {
    const fit = Math.min(layout.room / board.width, Math.max(300, look.height - HEADING - 40) / board.height);
    const scale = Math.min(fit, 1.5 * PIXELS_PER_MM) * look.zoom;
    layout.heading(board, [`${board.columns} × ${board.rows} cells of ${+board.cell.toFixed(1)} mm`, millimeters(board)]);
    const top = layout.height, width = board.width * scale, beside = layout.room - width - GAP;
    board.patches.forEach(({ key, box: [x, y, across, down] }, number) => {
      const box = { left: MARGIN + x * scale, top: top + y * scale, width: across * scale, height: down * scale };
      layout.add(patchSpot(board, key, number ? "patch" : "patch frame", number ? "" : board.title, box));
    });
    layout.height += Math.ceil(board.height * scale) + GAP;
    if (board.legend) {
      const box = beside >= 400
        ? { left: MARGIN + width + GAP, top, width: Math.min(beside, 560), height: board.height * scale }
        : { left: MARGIN, top: layout.height, width: Math.min(layout.room, 560), height: LEGEND };
      layout.add(patchSpot(board, board.legend, "patch legend", `Legend: ${board.words}`, box));
      if (beside < 400) layout.height += LEGEND + GAP;
    }
  }
  return layout;
}
