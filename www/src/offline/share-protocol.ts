/** How files from another app's share sheet reach the page. The manifest, the service worker and the page use it. */

/** The browser posts the files here, relative to the site. */
export const SHARE_ACTION = "share-target";
export const SHARE_FIELD = "files";
/** The service worker redirects to the page with this, followed by a random token for the files. */
export const SHARE_HASH_PREFIX = "#shared=";
