// Where the site's own files are kept for a start with no network. The page and the service worker both use it.

/**
 * One cache holds every version, since their files' names differ. It is named for the site's path, because a portal
 * serves many games from one origin.
 */
export const openCache = () => caches.open(`everdelve ${new URL(".", location.href).pathname}`);
