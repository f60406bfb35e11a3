// What surrounds the stage: the title, the counts, the status, the downloads and the notice of errors.

import { byId, counted, element, pdfAddress, setText } from "./dom.js";
import { findingCard } from "./findings.js";

// On linear sRGB, as SVG filters are: the gray of the same luminance.
const GRAY = Array(3).fill([0.2126, 0.7152, 0.0722]);
let dismissed = "", shownProblem = "", shownFiles = "";

const errorsIn = (news) => news.findings?.standing.filter((one) => one.severity === "error") ?? [];

export function showHeader(news, tab, isConnected) {
  const { game, status, findings } = news, errors = errorsIn(news);
  if (!game) return;
  document.title = `${errors.length ? `(${errors.length}) ` : ""}${game.title} · rtw-print`;
  setText(byId("title"), game.title);
  setText(byId("edition"), [game.version, game.paper].filter(Boolean).join(" · "));
  const items = (groups) => groups?.reduce((sum, group) => sum + group.items.length, 0);
  const counts = { boards: news.boards?.length, findings: findings?.standing.length };
  for (const button of byId("tabs").children) {
    const name = button.dataset.tab, count = name in counts ? counts[name] : items(news[name]);
    setText(button.lastChild, count ? count.toLocaleString("en") : "");
  }
  byId("tab-findings").lastChild.className = errors.length ? "error" : "warning";
  const [state, words] = !isConnected ? ["off", "Stopped: run rtw-print serve again"]
    : status.busy ? ["busy", "Checking…"]
    : errors.length ? ["error", counted(errors.length, "error")]
    : ["live", "Up to date"];
  byId("status").className = state;
  byId("status").dataset.reading = status.reading;
  setText(byId("status"), words);
  showDownloads(news, errors);
  showProblem(news, errors, tab);
}

function showDownloads({ game, status }, errors) {
  const note = !status.readable ? "There are no PDFs until the game can be read."
    : errors.length ? "The game has errors, so every page is stamped as a draft."
    : `On ${game.paper} paper. Print at 100%.`;
  setText(byId("download-note"), note);
  const files = status.readable ? game.files : [];
  if (shownFiles === (shownFiles = files.join("/"))) return;
  const links = files.map((file) => element("li", {}, element("a", { href: pdfAddress(file) }, `${file}.pdf`)));
  byId("files").replaceChildren(...links);
}

function showProblem({ status }, errors, tab) {
  const problem = JSON.stringify(errors.map((one) => one.message));
  if (!errors.length) dismissed = "";
  const isHeld = status.held.includes(tab);
  byId("problem").hidden = !errors.length || tab === "findings" || (problem === dismissed && !isHeld);
  byId("problem-close").hidden = isHeld;
  byId("problem-close").onclick = () => ((dismissed = problem), (byId("problem").hidden = true));
  byId("stage").classList.toggle("held", isHeld);
  const outcome = isHeld ? "This is the last good view." : status.readable ? "PDFs are stamped as drafts." : "The game cannot be read yet.";
  setText(byId("problem-title"), `${counted(errors.length, "error")}. ${outcome}`);
  if (errors.length && shownProblem !== (shownProblem = JSON.stringify(errors[0]))) {
    byId("problem-first").replaceChildren(findingCard(errors[0]));
  }
}

export function defineVisions(visions) {
  const svgElement = (tag, attributes) => {
    const made = document.createElementNS(byId("filters").namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  byId("filters").replaceChildren(
    ...Object.entries({ gray: GRAY, ...visions }).map(([id, rows]) => {
      const filter = svgElement("filter", { id, x: 0, y: 0, width: 1, height: 1 });
      filter.append(svgElement("feColorMatrix", { values: `${rows.map((row) => `${row.join(" ")} 0 0`).join(" ")} 0 0 0 1 0` }));
      return filter;
    }),
  );
}

/** Fetched, not followed, so that a refusal is a message and the page stays. */
export async function download(link) {
  if (link.ariaBusy === "true") return;
  link.ariaBusy = "true";
  try {
    const answer = await fetch(link.href);
    if (!answer.ok) throw new Error(await answer.text());
    const href = URL.createObjectURL(await answer.blob());
    element("a", { href, download: decodeURIComponent(link.pathname.split("/").pop()) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    byId("downloads").open = true;
    setText(byId("download-note"), error instanceof TypeError ? "The preview has stopped." : error.message);
  } finally {
    link.ariaBusy = null;
  }
}
