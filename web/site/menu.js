// The dialog for links, codes, files and saves, and dropping a file on the page.

import { ofFile, ofText } from "./content.js";
import { element } from "./screen.js";

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import("./game.js").Game} game
 * @param {import("./screen.js").Screen} screen
 * @param {(opened?: import("./game.js").Opened) => void} play
 */
export function wireMenu(game, screen, play) {
  const dialog = /** @type {HTMLDialogElement} */ (element("menu"));
  const link = /** @type {HTMLInputElement} */ (element("link"));
  const picker = /** @type {HTMLInputElement} */ (element("file"));
  const code = /** @type {HTMLTextAreaElement} */ (element("code"));
  /** @param {import("./game.js").Opened} [opened] */
  const open = (opened) => {
    dialog.close();
    play(opened);
  };
  /** @param {File | undefined} file */
  const openFile = (file) => file && ofFile(file).then(open, () => open({ name: file.name, bytes: new Uint8Array(1) }));

  const show = () => {
    game.call("focus", false);
    link.value = game.link();
    element("copied").textContent = "";
    dialog.showModal();
  };
  element("open-menu").onclick = show;
  element("unsaved").onclick = show;
  element("close").onclick = () => dialog.close();
  dialog.onclose = () => {
    for (const id of ["open-menu", "unsaved"]) element(id).blur();
    game.call("focus", true);
  };
  element("settings").onclick = () => game.call("toggle_settings");
  // Or Space and Enter would press the button again, and not reach the game.
  for (const button of document.querySelectorAll("nav button")) {
    button.addEventListener("click", () => /** @type {HTMLElement} */ (button).blur());
  }

  element("copy").onclick = async () => {
    let outcome = "page.copied";
    try {
      await navigator.clipboard.writeText(link.value);
    } catch {
      link.select();
      outcome = "page.copy_by_hand";
    }
    element("copied").textContent = screen.say(outcome);
  };
  element("share").hidden = !navigator.share;
  element("share").onclick = () => navigator.share({ title: document.title, url: link.value }).catch(console.warn);

  element("play").onclick = () => (code.value.trim() ? open(ofText(code.value)) : code.focus());
  element("home").onclick = () => open();
  element("export").onclick = () => game.call("export");
  for (const id of ["pick", "import"]) element(id).onclick = () => picker.click();
  picker.onchange = async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && event.target === code) return;
    event.preventDefault();
    const text = event.dataTransfer?.getData("text");
    if (file) openFile(file);
    else if (text) open(ofText(text));
  });
}
