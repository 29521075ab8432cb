({ action, index, words }) => {
  // Operates a page's round control, and nothing else on it. Gives whether there was something to operate.
  // `action` is "choose" (the entry at `index` of a menu of rounds), "previous", "next" or "more".

  // The label of a control is in a box with at most this much text, this many levels above its buttons.
  const LONGEST_BOX = 90, BOX_LEVELS = 3;
  // The box may also name the competition. With more words than that, it is of something else.
  const SPARE_WORDS = 4;
  // A menu has at least this many entries, and a list this many games.
  const SMALLEST_MENU = 2, SMALLEST_LIST = 3;
  const GAME = /\d\s*[x×:-]\s*\d|\s(?:x|×|vs?\.?)\s|\d\d?\/\d\d/g;
  const DAY = /\b\d\d?[/.-]\d\d\b/;

  const plain = (text) => (text || "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wordsOf = (text) => plain((text || "").replace(/([a-z])([A-Z])/g, "$1 $2")).match(/[a-z]+/g) || [];
  const has = (text, list) => wordsOf(text).some((word) => list.includes(word));
  const textOf = (element) => (element.innerText || element.value || "").trim();
  const namesOf = (element) => ["class", "id", "rel", "name"].map((name) => element.getAttribute(name)).join(" ");
  const labelsOf = (element) =>
    [textOf(element), element.getAttribute("aria-label"), element.title, element.querySelector("img")?.alt]
      .filter(Boolean);

  const namesRound = (text) => has(text, words.round) && /\d/.test(text);
  const namesPart = (text) => namesRound(text) || has(text, words.months) || DAY.test(text);
  const isVisible = (element) => element.getClientRects().length > 0;
  const isEnabled = (element) =>
    !element.closest(":disabled, [aria-disabled=true]") && !has(namesOf(element), words.disabled);
  // A link to another page is followed without the browser.
  const isLink = (element) => !/^(#|javascript:|$)/.test(element.closest("a")?.getAttribute("href") || "");
  const candidates = () =>
    [...document.querySelectorAll("button, a, input[type=button], input[type=submit], span, div, li, i, img, svg")]
      .filter((element) => element.childElementCount <= 2 && !isLink(element));

  // The text of a box, in which a select shows only its chosen option.
  function shownText(box) {
    const copy = box.cloneNode(true);
    copy.querySelectorAll("option:not([selected]), script, style, [hidden]").forEach((hidden) => hidden.remove());
    copy.querySelectorAll("*").forEach((inner) => inner.after(" "));
    return copy.textContent.replace(/\s+/g, " ").trim();
  }

  // The small box around an element that names a round, a month or a day.
  function boxOf(element) {
    let box = element.parentElement;
    for (let level = 0; box && level < BOX_LEVELS; level++, box = box.parentElement) {
      const text = shownText(box);
      const known = [...words.beside, ...words.previous, ...words.next, ...words.months];
      const spare = wordsOf(text).filter((word) => !known.includes(word));
      if (text.length > LONGEST_BOX || spare.length > SPARE_WORDS) return null;
      if (namesPart(text) || (has(namesOf(box), words.round) && /\d/.test(text))) return box;
    }
    return null;
  }

  // Whether a label has a word of the list, and no word that a control would not have.
  function says(label, list) {
    return has(label, list) && wordsOf(label).every((word) => list.includes(word) || words.beside.includes(word));
  }

  function pointsTo(element, direction) {
    const labels = labelsOf(element), signs = [...words[`${direction}_signs`]];
    if (labels.some((label) => says(label, words[direction]))) return true;
    if (wordsOf(textOf(element)).length && !has(namesOf(element), ["icon", "icons"])) return false;
    if (/\d/.test(textOf(element))) return false;
    const side = direction === "previous" ? words.left : words.right;
    const isSign = textOf(element).length === 1 && signs.includes(textOf(element));
    return isSign || has(namesOf(element), [...words[direction], ...side]);
  }

  // Two buttons with no words, on either side of the round's name.
  function blankArrow(direction) {
    for (const button of document.querySelectorAll("button, [role=button]")) {
      const box = boxOf(button);
      const pair = box ? [...box.querySelectorAll("button, [role=button]")].filter((one) => !labelsOf(one).length) : [];
      if (pair.length === 2 && namesRound(shownText(box))) return pair[direction === "previous" ? 0 : 1];
    }
    return null;
  }

  function arrow(direction) {
    const namesGames = (element) => labelsOf(element).some((label) => has(label, words.games));
    const arrows = candidates().filter((element) => isVisible(element) && pointsTo(element, direction));
    const boxSize = (element) => (namesGames(element) ? 0 : shownText(boxOf(element)).length);
    const own = arrows.filter((element) => namesGames(element) || boxOf(element));
    own.sort((one, other) => boxSize(one) - boxSize(other));
    // A click on the innermost element reaches the handlers of all those around it.
    const innermost = own.find((element) => !own.some((other) => other !== element && element.contains(other)));
    return innermost || blankArrow(direction);
  }

  // The "show more" whose box is the smallest to hold games. Others are for the news.
  function moreButton() {
    const buttons = candidates().filter((one) => isVisible(one) && labelsOf(one).some((text) => says(text, words.more)));
    let best = null, bestSize = Infinity;
    for (const button of buttons.reverse()) {
      let box = button.parentElement;
      while (box && (box.innerText.match(GAME) || []).length < SMALLEST_LIST) box = box.parentElement;
      const namesGames = labelsOf(button).some((label) => has(label, words.games));
      const size = namesGames ? 0 : box?.innerText.length ?? Infinity;
      if (size < bestSize) [best, bestSize] = [button, size];
    }
    return best;
  }

  // The entries of a select, or of a row of buttons, that choose a round or a month.
  function menuEntries() {
    for (const select of document.querySelectorAll("select")) {
      const isOfRounds = has(`${namesOf(select)} ${select.labels[0]?.firstChild?.textContent}`, words.round);
      const isEntry = (text) => namesPart(text) || (isOfRounds && /^\s*\d/.test(text));
      const entries = [...select.options].filter((option) => !option.disabled && isEntry(option.text));
      if (entries.length >= SMALLEST_MENU) return entries;
    }
    const isEntry = (one) => {
      const text = one.textContent.trim();
      const isBare = /^\d\d?[ªº]?$/.test(text) && has(`${namesOf(one)} ${namesOf(one.parentElement)}`, words.round);
      return isBare || (namesRound(text) && wordsOf(text).length <= 2 && text.match(/\d+/g).length === 1);
    };
    const clickable = "button, a, [role=tab], [role=option], [onclick], li[data-value]";
    const entries = [...document.querySelectorAll(clickable)].filter((one) => !isLink(one) && isEntry(one));
    return entries.length >= SMALLEST_MENU ? entries : [];
  }

  function click(element) {
    if (!element || !isEnabled(element)) return false;
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, view: window }));
    return true;
  }

  function choose(entry) {
    if (entry?.tagName !== "OPTION") return Boolean(entry) && (click(entry) || true);
    const select = entry.closest("select");
    select.selectedIndex = entry.index;
    for (const name of ["input", "change"]) select.dispatchEvent(new Event(name, { bubbles: true }));
    return true;
  }

  if (action === "choose") return choose(menuEntries()[index]);
  return click(action === "more" ? moreButton() : arrow(action));
}
