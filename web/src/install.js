// The browser's offer to install the site, held back until the player asks for it.

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});
addEventListener("appinstalled", () => (offer = undefined));

export const canInstall = () => offer !== undefined;

/** An offer can be shown once. If the player declines, the browser makes another. */
export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined;
}
