/** What `site/files.py` puts before the service worker's own text. */
declare const SITE: {
  page: string;
  /** A server's own page, made of those files. It is null on a static site. */
  serverPage: string | null;
  files: Record<string, [bytes: number, integrity: string]>;
};
