"use strict";

const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const calls = Int32Array.from(data.calls);
const stride = 2 + 3 * data.columns.length;
const everyCall = Int32Array.from({length: calls.length / stride}, (_, i) => i * stride);

// A call is known by its offset in calls.
const textOf = call => calls[call];
const dayOf = call => data.days[calls[call + 1]];
const causeOf = (call, column) => calls[call + 3 + 3 * column];
const reasonOf = (call, column) => data.texts[calls[call + 4 + 3 * column]];
const answerTo = (call, column) => data.causes[causeOf(call, column)].verdict;

// counting returns a test for the calls that add to any of the named figures.
function counting(column, ...names) {
  const bits = names.reduce((bits, name) => bits | 1 << data.figures.indexOf(name), 0);
  return call => (calls[call + 2 + 3 * column] & bits) !== 0;
}
const those = (column, ...names) => everyCall.filter(counting(column, ...names));
const count = (column, ...names) => those(column, ...names).length;

const numbers = new Intl.NumberFormat("en");
const number = n => numbers.format(n);
const plural = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const percent = (part, whole) => Math.floor(100 * part / Math.max(whole, 1));
const date = day => new Date(day + "T00:00Z").toLocaleDateString("en", {dateStyle: "medium", timeZone: "UTC"});
const titleOf = column => data.columns[column].preset + (column === data.before ? " without the candidate" : "");

// el makes an element from "tag.class". Strings among its children become text, never markup.
function el(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

function sized(name, side, part, whole) {
  const element = el(name, {});
  element.style[side] = `${100 * part / Math.max(whole, 1)}%`;
  return element;
}
const track = (verdict, part, whole) => el("span.track." + verdict, {}, sized("span", "width", part, whole));
const badge = verdict => el("span.verdict." + verdict, {}, verdict);

// grouped returns [key, calls] for each key, the largest group first.
function grouped(some, keyOf) {
  const groups = new Map();
  for (const call of some) {
    const key = keyOf(call);
    groups.has(key) ? groups.get(key).push(call) : groups.set(key, [call]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

// paged shows items a few at a time, which keeps the document small however long the history is.
function paged(parent, more, items, size, render) {
  let shown = 0;
  const next = () => {
    const added = items.slice(shown, shown += size).map(render);
    parent.append(...added);
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    return added;
  };
  more.onclick = () => {
    const [first] = next(), target = first.querySelector("summary") ?? Object.assign(first, {tabIndex: -1});
    target.focus({preventScroll: true});
  };
  parent.replaceChildren();
  next();
}

// list shows calls, the most frequent first, with a search.
function list(some, column, withCauses) {
  const all = grouped(some, call => textOf(call) * data.causes.length + causeOf(call, column)).map(([, same]) => same);
  const rows = el("ol", {}), more = el("button", {type: "button"}), status = el("p.quiet", {role: "status"});
  const row = same => {
    const cause = data.causes[causeOf(same[0], column)];
    const why = reasonOf(same[0], column) || withCauses && cause.subject && `${cause.subject}: ${cause.why}`;
    return el("li", {}, el("span.count.quiet", {}, number(same.length) + "×"), el("pre", {}, data.texts[textOf(same[0])]),
      why ? el("p.quiet", {}, badge(cause.verdict), why) : "");
  };
  const show = query => {
    const found = query ? all.filter(same => data.texts[textOf(same[0])].toLowerCase().includes(query)) : all;
    status.textContent = `${plural(found.reduce((n, same) => n + same.length, 0), "call")}, ${number(found.length)} distinct`;
    paged(rows, more, found, 50, row);
  };
  const search = el("input", {type: "search", placeholder: "Search", ariaLabel: "Search these commands", hidden: all.length < 10});
  search.oninput = () => show(search.value.toLowerCase());
  show("");
  return el("div.list", {}, search, status, rows, more);
}

function openList(title, some, column) {
  byId("dialog-title").textContent = title;
  byId("dialog-list").replaceChildren(list(some, column, true));
  byId("dialog").showModal();
  byId("dialog").scrollTop = 0;
}

// showGroups fills an element with rows that open into their calls. label returns a row's verdict, its badge and its words.
function showGroups(id, groups, column, label) {
  const most = groups.reduce((most, [, some]) => Math.max(most, some.length), 0);
  const rows = el("div.rows", {}), more = el("button", {type: "button"});
  paged(rows, more, groups, 10, ([, some]) => {
    const [verdict, mark, ...words] = label(some[0]);
    const details = el("details", {}, el("summary", {}, el("span.count", {}, number(some.length)), track(verdict, some.length, most), mark, el("span", {}, ...words)));
    details.ontoggle = () => details.children.length === 1 && details.append(list(some, column, false));
    return details;
  });
  byId(id).replaceChildren(groups.length ? rows : el("p.quiet", {}, "Nothing."), el("p", {}, more));
}

function describe(call, column) {
  const cause = data.causes[causeOf(call, column)];
  return [cause.verdict, badge(cause.verdict), el("code", {}, cause.subject), " ", el("span.quiet", {}, cause.why)];
}

// A history that records few prompts, or had none, is measured by the commands that are approved.
const byPrompts = count(0, "prompts") >= Math.max(count(0, "unrecorded"), 1);
const measure = byPrompts
  ? {whole: "prompts", noun: "prompt", verb: "saved", good: ["saved"], rest: ["left", "declined"], left: ["left"], still: "still prompts"}
  : {whole: "commands", noun: "command", verb: "approved", good: ["allow"], rest: ["none", "ask", "deny"], left: ["none"], still: "is not approved"};
const whole = count(0, measure.whole);
const dated = data.days.filter(Boolean).sort();

function showPresets() {
  byId("presets").append(...data.columns.map((c, column) => {
    const part = count(column, ...measure.good);
    const choice = el("input", {type: "radio", name: "preset", checked: column === data.chosen, onchange: () => choose(column)});
    return el("label.card", {},
      el("span", {}, choice, el("strong", {}, c.preset), " ", el("span.quiet", {}, c.in_force ? "in force" : "")),
      el("span", {}, el("b", {}, percent(part, whole) + "%"), " ", el("span.quiet", {}, `of ${measure.whole} ${measure.verb}`)),
      track("allow", part, whole), el("span.quiet", {}, c.about));
  }));
}

// The rows of the table: a figure, its title and its meaning. An optional row is left out if it counts nothing.
const figures = [
  ["saved", "Prompts saved", "you had to accept these, and they are now approved", !byPrompts],
  ["left", "Prompts left", "you were asked, and these are not spared", !byPrompts],
  ["declined", "Approved, though you declined", "worth reading before you choose", true],
  ["possibly-saved", "Possibly saved", "approved; the history does not say whether they prompt without a hook", true],
  ["possibly-left", "Possibly left", "not approved, and the history does not say", true],
  ["added", "Prompts added", "ran unprompted, and are now asked about"],
  ["possibly-added", "Possibly added", "asked about, and the history does not say", true],
  ["blocked", "Newly blocked", "were not turned down, and are now denied"],
  ["allow", "Commands approved"], ["none", "Commands left to the agent"], ["ask", "Commands asked about"], ["deny", "Commands denied"],
];

function showFigures(chosen) {
  const mark = column => column === chosen ? ".chosen" : "";
  const heads = data.columns.map((c, column) => el("th" + mark(column), {scope: "col"}, c.preset, el("small", {}, column === data.before ? c.about : "")));
  const rows = figures.flatMap(([name, title, meaning = "", optional]) => {
    const counts = data.columns.map((_, column) => count(column, name));
    const cell = (n, column) => el("td" + mark(column), {}, n === 0 ? el("span", {}, "0") : el("button", {
      type: "button", name, ariaHasPopup: "dialog", onclick: () => openList(`${title}: ${titleOf(column)}`, those(column, name), column),
    }, number(n)));
    return optional && !counts.some(Boolean) ? [] : el("tr", {}, el("th", {scope: "row"}, title, el("small", {}, meaning)), ...counts.map(cell));
  });
  byId("figures").replaceChildren(el("thead", {}, el("tr", {}, el("td", {}), ...heads)), el("tbody", {}, ...rows));
}

// showDays draws at most 45 bars, each for as many days as that takes.
function showDays(column) {
  if ((byId("by-day").hidden = dated.length === 0)) return;
  const dayLength = 864e5, first = Date.parse(dated[0]), days = (Date.parse(dated.at(-1)) - first) / dayLength + 1;
  const step = days <= 45 ? 1 : 7 * Math.ceil(days / 7 / 45);
  const barOf = new Map(dated.map(day => [day, Math.floor((Date.parse(day) - first) / dayLength / step)]));
  const parts = [["saved", measure.verb, measure.good], ["left", byPrompts ? "left" : "not approved", measure.rest]];
  if (byPrompts) parts.push(["added", "added", ["added"]]);
  const bars = new Map(grouped(those(column, ...parts.flatMap(part => part[2])).filter(dayOf), call => barOf.get(dayOf(call))));
  const most = Math.max(0, ...[...bars.values()].map(some => some.length));

  byId("days-title").textContent = `${byPrompts ? "Prompts" : "Commands"} by ${step === 1 ? "day" : step === 7 ? "week" : step / 7 + " weeks"}, with ${titleOf(column)}`;
  byId("days-key").replaceChildren(...parts.flatMap(([fill, word]) => [el("span.swatch.fill-" + fill, {}), word]));
  byId("days-top").textContent = number(most);
  byId("days-span").replaceChildren(el("span", {}, date(dated[0])), el("span", {}, days > 1 ? date(dated.at(-1)) : ""));
  byId("days").replaceChildren(...Array.from({length: Math.ceil(days / step)}, (_, i) => {
    const some = bars.get(i);
    if (!some) return el("div", {});
    const when = (step > 1 ? "From " : "") + date(new Date(first + i * step * dayLength).toISOString().split("T")[0]);
    const sizes = parts.map(part => some.filter(counting(column, ...part[2])).length);
    const title = `${when}: ${parts.map((part, p) => `${number(sizes[p])} ${part[1]}`).join(", ")}`;
    return el("button", {type: "button", title, ariaLabel: title, ariaHasPopup: "dialog", onclick: () => openList(title, some, column)},
      ...parts.map((part, p) => sized("span.fill-" + part[0], "height", sizes[p], most)));
  }));
}

function showChanges() {
  const changed = everyCall.filter(call => answerTo(call, data.before) !== answerTo(call, data.chosen));
  // An approval has no cause, so a call that is now approved is listed by what stood in its way before.
  const telling = call => data.causes[causeOf(call, data.chosen)].subject ? data.chosen : data.before;
  const move = call => `${answerTo(call, data.before)} → ${answerTo(call, data.chosen)}`;
  byId("candidate").hidden = false;
  byId("changes-note").textContent = `${plural(changed.length, "verdict")}, with the preset ${titleOf(data.chosen)}.`;
  showGroups("changes", grouped(changed, call => move(call) + causeOf(call, telling(call))), data.chosen, call => {
    const verdict = answerTo(call, data.chosen);
    return [verdict, el("span.verdict." + verdict, {}, move(call)), ...describe(call, telling(call)).slice(2)];
  });
}

function copyable(text, what) {
  const shown = el("pre", {}, text), button = el("button", {type: "button", ariaLabel: "Copy " + what}, "Copy");
  button.onclick = async () => {
    getSelection().selectAllChildren(shown);
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    byId("copied").textContent = button.textContent = copied ? "Copied" : "Selected";
  };
  return el("div.panel.copy", {}, shown, button);
}

function choose(column) {
  const preset = data.columns[column].preset, title = titleOf(column), byCause = some => grouped(some, call => causeOf(call, column));
  byId("lead").textContent = whole === 0 ? "There is no command in this history"
    : `${title} would have ${measure.verb} ${number(count(column, ...measure.good))} of ${plural(whole, measure.noun)}`;
  showFigures(column);
  showDays(column);
  byId("causes-title").textContent = `What ${measure.still} with ${title}`;
  showGroups("causes", byCause(those(column, ...measure.left)), column, call => describe(call, column));
  byId("stopped-title").textContent = `What ${title} would have stopped`;
  const stopped = verdict => byCause(everyCall.filter(call => answerTo(call, column) === verdict));
  showGroups("stopped", [...stopped("deny"), ...stopped("ask")], column, call => describe(call, column));
  byId("use-title").textContent = `Use ${preset}`;
  byId("use").replaceChildren(copyable(`regate install --preset ${preset}`, "the command"), copyable(`{"preset": "${preset}"}`, "the configuration"));
}

function showScope() {
  const span = dated.length ? `, ${[...new Set([dated[0], dated.at(-1)])].map(date).join(" to ")}` : "";
  const skipped = data.skipped.damaged_lines + data.skipped.incomplete, unread = data.skipped.unreadable?.length;
  byId("scope").textContent = `${plural(count(0, "commands"), "command")} and ${plural(count(0, "other"), "other call")} in ${data.agent}${span}.`;
  byId("footer").textContent = `Written on ${date(data.written)}, by the configuration and the disk of that day. No command was run. ` +
    "Credentials are masked as in the log, and long commands are cut; read the rest before you share this page." +
    (skipped ? ` Skipped: ${plural(skipped, "damaged or partial line")}.` : "") + (unread ? ` Unreadable: ${plural(unread, "file")}.` : "");
}

byId("close").onclick = () => byId("dialog").close();
showScope();
showPresets();
if (data.before >= 0) showChanges();
choose(data.chosen);
