import { randomUUID } from 'node:crypto';

/** The page holds no words. Its script fills each `data-label` and `data-part` with text, never with markup. */
const BODY = `
<p id="notice" role="status"></p>
<main id="timeline" hidden>
  <header>
    <div class="heading">
      <h1 id="title"></h1>
      <p class="health"><span id="light" class="mark"></span><strong id="level"></strong><span id="causes"></span></p>
    </div>
    <dl id="figures"></dl>
  </header>
  <section class="history">
    <p id="no-requests" class="empty" data-label="noRequests"></p>
    <div id="chart" role="slider" tabindex="0" aria-valuemin="1" data-aria-label="chart" aria-describedby="keys">
      <div class="cursor" aria-hidden="true"><div id="readout"></div></div>
    </div>
    <ul id="legend" aria-hidden="true">
      <li><span class="mark context"></span><span data-label="legendContext"></span></li>
      <li><span class="mark prompt"></span><span data-label="legendPrompt"></span></li>
      <li><span class="mark compaction"></span><span data-label="legendCompaction"></span></li>
      <li><span class="mark" data-level="green"></span><span data-label="legendGreen"></span></li>
      <li><span class="mark" data-level="yellow"></span><span data-label="legendYellow"></span></li>
      <li><span class="mark" data-level="red"></span><span data-label="legendRed"></span></li>
    </ul>
    <div class="below-chart note"><p id="keys" data-label="keys"></p><p id="notes"></p></div>
  </section>
  <section class="breakdown" aria-labelledby="breakdown-heading">
    <div class="section-head">
      <h2 id="breakdown-heading" data-label="breakdown"></h2>
      <div id="segments">
        <button id="zoom" aria-pressed="false" data-label="zoom"></button>
        <select id="segment" data-aria-label="segment"></select>
      </div>
    </div>
    <div id="kinds" role="toolbar" data-aria-label="kinds"></div>
    <p id="no-rows" class="empty" data-label="noRows"></p>
    <table id="table" aria-labelledby="breakdown-heading">
      <thead><tr>
        <th class="source" data-label="columnSource"></th><th class="kind" data-label="columnKind"></th>
        <th class="times" data-label="columnTimes"></th><th class="tokens" data-label="columnTokens"></th>
        <th class="share" data-label="columnShare"></th>
      </tr></thead>
      <tbody id="rows"></tbody>
    </table>
    <button id="more" class="link"></button>
    <p id="method" class="note"></p>
  </section>
  <section class="tips" aria-labelledby="tips-heading">
    <div class="section-head"><h2 id="tips-heading" data-label="tips"></h2></div>
    <p id="no-tips" class="empty" data-label="noTips"></p>
    <ul id="tips"></ul>
  </section>
</main>
<template id="figure-template"><div><dt data-part="name"></dt><dd data-part="value"></dd></div></template>
<template id="option-template"><option data-part="name"></option></template>
<template id="line-template"><p data-part="text"></p></template>
<template id="kind-template"><button><span data-part="kindName"></span> <b data-part="tokens"></b></button></template>
<template id="row-template"><tr>
  <td class="source"><button><span data-part="name"></span> <small data-part="folder"></small></button></td>
  <td class="kind" data-part="kindName"></td>
  <td class="times" data-part="times"></td><td class="tokens" data-part="tokens"></td>
  <td class="share"><div><span class="bar"></span><span data-part="share"></span></div></td>
</tr></template>
<template id="tip-template"><li>
  <h3 data-part="advice"></h3><p data-part="evidence"></p>
  <div class="actions">
    <button class="copy" data-part="copy"></button><button class="link open" data-part="open"></button>
  </div>
</li></template>`;

export function pageHtml(origin: string, script: string, style: string): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${origin}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${style}">
</head>
<body>${BODY}
<script nonce="${nonce}" src="${script}"></script>
</body>
</html>`;
}
