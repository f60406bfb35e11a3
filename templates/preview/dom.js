// The game's text reaches the page only through these, and so only as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const millimeters = ({ width, height }) => `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;

export const pdfAddress = (file) => `/pdf/${encodeURIComponent(file)}.pdf`;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();
const plainTexts = new WeakMap();

/** Gives a test for things that hold every word of the query, whatever the case and accents. */
export function matcher(query) {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (thing, texts) => {
    if (!words.length) return true;
    if (!plainTexts.has(thing)) plainTexts.set(thing, plain(texts.join(" ")));
    return words.every((word) => plainTexts.get(thing).includes(word));
  };
}

/** The old picture stays until the new one is ready, so nothing blinks. */
export async function showArt(image, address, guides = false) {
  const source = `/art/${address}${guides ? "-guides" : ""}.svg`;
  if (image.wanted === source) return;
  image.wanted = source;
  image.onerror = () => (image.wanted = null);
  if (image.hasAttribute("src")) {
    try {
      await element("img", { src: source }).decode();
    } catch {
      if (image.wanted === source) image.wanted = null; // A newer save has replaced it.
    }
  }
  if (image.wanted === source) image.src = source;
}
