// Runs the solver's search off the page's thread, in the wasm bundle that the page loaded.
// For each sketch it posts the answers as text, then null.

self.addEventListener("message", (/** @type {MessageEvent<[string, string]>} */ event) => {
  // A rejected promise would not reach the page, as an error does.
  answer(...event.data).catch(reportError);
});

/**
 * @param {string} bundle The bundle's name.
 * @param {string} sketch The sketch in its stored form.
 */
async function answer(bundle, sketch) {
  /**
   * @type {{
   *   default(options: { module_or_path: string }): Promise<unknown>,
   *   work_out(sketch: string, send: (answer: string) => void): void,
   * }}
   */
  const wasm = await import(`./${bundle}.js`);
  await wasm.default({ module_or_path: `./${bundle}.wasm` });
  wasm.work_out(sketch, (text) => self.postMessage(text));
  self.postMessage(null);
}
