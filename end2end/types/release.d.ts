/** Defined by the server's /sw.js, before it imports service-worker.js. */
declare const RELEASE: Release;
