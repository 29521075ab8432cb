function (rowsSeen) {
  // True once scripts have added rows of figures, and added no more since the last call.
  // Written in ES5, for Splash's old WebKit.
  var MIN_FIGURES = 4, MIN_ROWS = 3, rows = 0;

  function count(element) {
    var figures = 0, ownRows = 0, before = rows;
    for (var node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === 3) {
        if (/^\s*[-+\u2212]?\d{1,3}\s*$/.test(node.nodeValue)) figures += 1;
      } else if (node.nodeType === 1 && !/^(script|style|select)$/i.test(node.nodeName)) {
        var inside = count(node);
        figures += inside;
        if (inside >= MIN_FIGURES) ownRows += 1;
      }
    }
    if (rows === before && ownRows >= MIN_ROWS) rows += ownRows;
    return figures;
  }

  if (document.body) count(document.body);
  var settled = rows === window.brasileiraoRows;
  window.brasileiraoRows = rows;
  return settled && rows >= rowsSeen + MIN_ROWS;
}
