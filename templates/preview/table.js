// A scrolling surface that holds elements only for what is in sight, however much lies on it.
// A spot is {key, left, top, width, height, make(), fill(element)}.

const AHEAD = 300;

export class Table {
  spots = [];
  #shown = new Map();
  #size = { width: 0, height: 0 };

  constructor(scroller, surface) {
    this.scroller = scroller;
    this.surface = surface;
    scroller.addEventListener("scroll", () => this.#draw(false), { passive: true });
  }

  /** Where the reader is, in terms that survive a new layout. `depth` is the share of the view's height to hold still. */
  place(depth = 0) {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.scroller;
    const line = scrollTop + depth * clientHeight;
    const spot = line > 0 && this.spots.find((spot) => spot.top + spot.height > line);
    const across = (scrollLeft + clientWidth / 2) / Math.max(this.#size.width, clientWidth);
    return { key: spot?.key, share: spot ? (line - spot.top) / spot.height : 0, depth, scrollTop, across };
  }

  lay({ spots, width, height }, place = {}) {
    this.spots = spots;
    this.#size = { width, height };
    Object.assign(this.surface.style, { width: `${width}px`, height: `${height}px` });
    const { clientHeight, clientWidth } = this.scroller;
    const spot = place.key && spots.find((spot) => spot.key === place.key);
    const top = spot ? spot.top + place.share * spot.height - place.depth * clientHeight : (place.scrollTop ?? 0);
    this.scroller.scrollTo(Math.round((place.across ?? 0) * width - clientWidth / 2), Math.round(top));
    this.#draw(true);
  }

  #draw(isNew) {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.scroller;
    const isNear = (start, length, from, span) => start + length > from - AHEAD && start < from + span + AHEAD;
    const near = this.spots.filter(
      (spot) => isNear(spot.top, spot.height, scrollTop, clientHeight) && isNear(spot.left, spot.width, scrollLeft, clientWidth),
    );
    const keys = new Set(near.map((spot) => spot.key));
    for (const [key, node] of this.#shown) {
      if (keys.has(key)) continue;
      if (node.contains(document.activeElement)) this.scroller.focus({ preventScroll: true });
      // Without this, a quick scroll leaves the server drawing what nobody will see.
      for (const image of node.querySelectorAll("img")) image.removeAttribute("src");
      node.remove();
      this.#shown.delete(key);
    }
    // Elements stay in reading order, for the Tab key.
    let next = this.surface.firstChild;
    for (const spot of near) {
      const known = this.#shown.get(spot.key);
      const node = known ?? spot.make();
      if (node === next) next = next.nextSibling;
      else this.surface.insertBefore(node, next);
      this.#shown.set(spot.key, node);
      if (known && !isNew) continue;
      for (const side of ["left", "top", "width", "height"]) node.style[side] = `${spot[side]}px`;
      spot.fill(node);
    }
  }
}
