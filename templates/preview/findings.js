// The referee's findings, as cards.

import { counted, element } from "./dom.js";

const AT_ONCE = 200;

export function findingCard(finding) {
  const { severity, check, place, message, hint, source, waiver, reason } = finding;
  const kind = reason ? "waived" : severity;
  const note = (label, ...text) => element("p", { className: "note" }, element("b", {}, `${label} `), ...text);
  return element(
    "article",
    { className: `finding ${kind}` },
    element("p", { className: "where" }, element("b", {}, kind), place && element("code", {}, place), element("span", {}, check)),
    element("p", { className: "message" }, message),
    source && quotedLine(source),
    reason ? note("Reason", reason) : hint && note("Hint", hint),
    !reason && waiver && note("To keep it", "waive ", element("code", {}, waiver)),
  );
}

function quotedLine({ line, before, after }) {
  const [word] = after.match(/^\s*\S*/);
  const text = element("span", {}, before, element("mark", {}, word || " "), after.slice(word.length));
  return element("pre", {}, element("i", {}, String(line)), text);
}

/** Gives a heading, with its count, for each section that it shows. */
export function showFindings(holder, { standing, waived }, matches) {
  const isWanted = (one) => matches(one, [one.message, one.place, one.check, one.hint, one.reason]);
  const sections = [
    ["Errors", standing.filter((one) => one.severity === "error"), "They stop a build. PDFs from here are stamped as drafts."],
    ["Warnings", standing.filter((one) => one.severity === "warning"), "Worth a look before a playtest."],
    ["Waived", waived, "The game accepts these, each with a reason."],
  ].map(([title, all, note]) => {
    const found = all.filter(isWanted);
    const heading = element("div", { className: "heading" }, element("h2", {}, title), element("span", {}, note));
    return { title, count: found.length, node: element("section", {}, heading, ...cards(found)) };
  }).filter((section) => section.count);
  const isClean = !standing.length && element("p", { className: "clean" }, "The referee finds nothing to mend.");
  holder.replaceChildren(...[isClean, ...sections.map((section) => section.node)].filter(Boolean));
  return sections.map(({ title, count, node }) => ({ title, count, top: node.offsetTop }));
}

function cards(findings) {
  const rest = findings.slice(AT_ONCE);
  const more = element("button", { onclick: () => more.replaceWith(...cards(rest)) }, `Show more: ${counted(rest.length, "finding")} left`);
  return [...findings.slice(0, AT_ONCE).map(findingCard), ...(rest.length ? [more] : [])];
}
