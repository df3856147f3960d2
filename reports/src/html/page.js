// The script of the HTML report: it draws plots as they come into view, filters, and follows links.
// chart.cpp writes the data of a plot.

const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const [width, height, left, right, top_, bottom] = [460, 230, 56, 446, 22, 194];
const stripHeight = 16;

/** @type {Record<string, string>} */
const channelColours = {
  r: "red",
  x: "red",
  g: "green",
  y: "green",
  b: "blue",
  z: "blue",
  a: "grey",
  alpha: "grey",
  allowed: "green",
  expected: "blue",
  actual: "red",
  error: "red",
};

/** @typedef {{label: string, old: boolean, line: number[], low: number[], high: number[]}} Series */

/** @param {string} text @param {number} count @param {number} low @param {number} high */
function decode(text, count, low, high) {
  const values = (text.match(/../g) ?? []).map((pair) =>
    pair === ".."
      ? NaN
      : low + ((high - low) * (64 * digits.indexOf(pair.charAt(0)) + digits.indexOf(pair.charAt(1)))) / 4095,
  );
  return values.length === 1 ? Array.from({ length: count }, () => values[0] ?? NaN) : values;
}

/**
 * An axis that is widened to round numbers.
 * @param {number} low @param {number} high @param {number} from @param {number} to @param {boolean} whole
 */
function axis(low, high, from, to, whole) {
  const span = high > low ? Math.max(high - low, 1e-5 * Math.abs(high)) : Math.abs(high) || 1;
  const decade = 10 ** Math.floor(Math.log10(span / 3));
  const round = decade * (span / decade > 15 ? 5 : span / decade > 6 ? 2 : 1);
  const step = whole ? Math.ceil(round) : round;
  const first = Math.floor(low / step + 1e-3);
  const steps = Math.max(1, Math.ceil(high / step - 1e-3) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => Number(((first + i) * step).toPrecision(7))),
    pixel: (/** @type {number} */ value) => from + ((to - from) * (value / step - first)) / steps,
  };
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function addShape(parent, tag, attributes, text = "") {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.textContent = text;
  return shape;
}

/** A value that is not finite leaves a gap. @param {number[]} xs @param {number[]} ys */
function pathThrough(xs, ys) {
  const steps = ys.map((y, i) =>
    Number.isNaN(y)
      ? ""
      : `${Number.isNaN(ys[i - 1] ?? NaN) ? "M" : "L"}${xs[i]?.toFixed(1)} ${y.toFixed(1)}`,
  );
  return steps.join("");
}

/**
 * The colour at each time, over white above and over black below, so that its alpha shows.
 * @param {Element} svg @param {number[]} xs @param {Series[]} channels @param {number} y @param {string} name
 */
function addStrip(svg, xs, channels, y, name) {
  const start = xs[0] ?? left;
  const length = (xs.at(-1) ?? right) - start;
  addShape(svg, "text", { x: left - 6, y: y + 12, "text-anchor": "end" }, name);
  const strip = addShape(svg, "g", { class: "strip", "shape-rendering": "crispEdges" });
  addShape(strip, "rect", { x: start, y, width: length, height: stripHeight, fill: "#000" });
  addShape(strip, "rect", { x: start, y, width: length, height: stripHeight / 2, fill: "#fff" });
  xs.forEach((x, i) => {
    const [r, g, b, a = NaN] = channels.map((channel) => Math.round(channel.line[i] ?? NaN));
    const from = (x + (xs[i - 1] ?? x)) / 2;
    const to = (x + (xs[i + 1] ?? x)) / 2;
    if (!Number.isNaN(a))
      addShape(strip, "rect", {
        x: from,
        y,
        width: to - from,
        height: stripHeight,
        fill: `rgb(${r} ${g} ${b} / ${a / 255})`,
      });
  });
}

/** @param {Element} figure */
function draw(figure) {
  const [axes = [], ...rows] = (figure.getAttribute("data-plot") ?? "")
    .split(";")
    .map((row) => row.split(","));
  const [count = 0, xLow = 0, xHigh = 0, yLow = 0, yHigh = 0] = axes.map(Number);
  const [xUnit = "", yUnit = "", logarithmic = "", uneven = ""] = axes.slice(5);
  const x = axis(xLow, xHigh, left, right, false);
  const y = axis(yLow, yHigh, bottom, top_, logarithmic !== "");
  const times = uneven
    ? decode(uneven, count, xLow, xHigh)
    : Array.from({ length: count }, (_, i) => xLow + ((xHigh - xLow) * i) / Math.max(1, count - 1));
  const xs = times.map(x.pixel);
  const values = (text = "") => decode(text, count, yLow, yHigh);
  /** @type {Series[]} */
  const series = rows.map(([label = "", old, line, low, high]) => ({
    label,
    old: old === "old",
    line: values(line),
    low: values(low),
    high: values(high),
  }));

  const caption = figure.firstElementChild;
  const svg = addShape(figure, "svg", { role: "img", "aria-label": caption?.textContent ?? "" });
  let grid = "";
  for (const tick of x.ticks) {
    grid += `M${x.pixel(tick)} ${top_}V${bottom}`;
    addShape(svg, "text", { x: x.pixel(tick), y: bottom + 15, "text-anchor": "middle" }, String(tick));
  }
  for (const tick of y.ticks) {
    grid += `M${left} ${y.pixel(tick)}H${right}`;
    addShape(
      svg,
      "text",
      { x: left - 6, y: y.pixel(tick) + 4, "text-anchor": "end" },
      (logarithmic && "1e") + tick,
    );
  }
  addShape(svg, "path", { class: "grid", d: grid });
  addShape(svg, "text", { x: right, y: bottom + 29, "text-anchor": "end" }, xUnit);
  addShape(svg, "text", { x: left, y: top_ - 8 }, yUnit);

  const labels = [...new Set(series.map(({ label }) => label))];
  const hasOld = series.some(({ old }) => old);
  /** @param {string} label */
  const colourOf = (label) =>
    channelColours[label] ?? ["purple", "orange", "grey", "blue"][labels.indexOf(label) % 4];
  /** @param {string} style @param {string} text */
  const addKey = (style, text) =>
    caption?.append(
      " ",
      Object.assign(document.createElement("span"), { className: `key ${style}`, textContent: text }),
    );
  for (const { label, low, high } of series.filter(({ high }) => high.length > 0)) {
    const outline = pathThrough([...xs, ...[...xs].reverse()], [...low, ...[...high].reverse()].map(y.pixel));
    addShape(svg, "path", { class: `band ${colourOf(label)}`, d: outline });
  }
  for (const { label, old, line } of series.sort((one, other) => Number(one.old) - Number(other.old))) {
    addShape(svg, "path", {
      class: `line ${colourOf(label)}${old ? " old" : ""}`,
      d: pathThrough(xs, line.map(y.pixel)),
    });
  }
  for (const label of labels) addKey(`${colourOf(label)}`, label);
  if (hasOld) addKey("grey old", "old is dotted");

  let end = height;
  for (const old of [true, false]) {
    const channels = series.filter((each) => each.old === old && /^[rgba]$/.test(each.label));
    if (channels.length !== 4) continue;
    addStrip(svg, xs, channels, end, !hasOld ? "colour" : old ? "old" : "new");
    end += stripHeight + 3;
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${end}`);
}

const inView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) drawOnce(target);
    }
  },
  { rootMargin: "1000px" },
);

/** @param {Element} figure */
function drawOnce(figure) {
  inView.unobserve(figure);
  if (!figure.querySelector("svg")) draw(figure);
}

const shownFigures = "figure:not(details:not([open]) *)";

/** The first few are drawn at once, so that they never flash. @param {ParentNode} part */
function watchFigures(part) {
  part
    .querySelectorAll(shownFigures)
    .forEach((figure, i) => (i < 12 ? drawOnce(figure) : inView.observe(figure)));
}

/** Keeps the rows and sections that hold every word. @param {string} text */
function filter(text) {
  const words = text.toLowerCase().split(/\s+/);
  for (const item of document.querySelectorAll(
    "body > table > tbody > tr, .checks tbody > tr, body > ul > li, article, body > details[id]",
  )) {
    const content = (item.textContent ?? "").toLowerCase();
    item.toggleAttribute("hidden", !words.every((word) => content.includes(word)));
  }
}

function openLinkedSection() {
  const section = document.getElementById(location.hash.slice(1));
  section?.removeAttribute("hidden");
  section?.setAttribute("open", "");
  section?.scrollIntoView();
}

addEventListener("DOMContentLoaded", () => {
  const box = Object.assign(document.createElement("input"), {
    type: "search",
    placeholder: "Filter",
    ariaLabel: "Filter",
  });
  box.addEventListener("input", () => filter(box.value));
  document.getElementById("filter")?.append(box);
  // A long path may go on in a new line after any slash.
  for (const link of document.querySelectorAll("a.path"))
    link.replaceChildren(
      ...(link.textContent ?? "").split(/(?<=\/)/).flatMap((part) => [part, document.createElement("wbr")]),
    );
  openLinkedSection();
  watchFigures(document);
});
addEventListener("hashchange", openLinkedSection);
addEventListener("toggle", ({ target }) => target instanceof Element && watchFigures(target), true);
addEventListener("beforeprint", () => document.querySelectorAll(shownFigures).forEach(drawOnce));
