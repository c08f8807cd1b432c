/** What a device does as its page opens, whatever the screen. */

import { start } from "../../transport/device/link.js";
import { showDownload } from "./download.js";
import "./installing.js";

// A failure is told to whoever first needs the host.
start().catch(() => {});

export { showDownload };
