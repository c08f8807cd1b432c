/** The page's addresses. A plain file server knows none of them, so on a device they come after a `#`. */

/** Whether this page is the static site's, whose host is in the browser. */
export const isOnDevice = globalThis.document?.documentElement?.dataset?.host === "device";

/** The address that a link of the browser's stands for, if it leads to this page. @param {URL | Location} link */
export function addressIn(link) {
  if (link.origin !== location.origin) return null;
  if (!isOnDevice) return new URL(link.href);
  return link.pathname === location.pathname ? new URL(`${link.origin}/${link.hash.replace(/^#\/*/, "")}`) : null;
}

/** The address that is shown. */
export const here = () => /** @type {URL} */ (addressIn(location));

/** The link to an address. Any other link stays as it is. @param {string} address */
export const linkTo = (address) => (isOnDevice && address.startsWith("/") ? `#${address}` : address);
