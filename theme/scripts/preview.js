// The entry of the script for btdoc serve, which adds live reloading to the site's.

import "./site.js";
import { whenShown } from "./page/lifecycle.js";
import { listenToServer } from "./preview/live.js";

whenShown(listenToServer);
document.addEventListener("visibilitychange", listenToServer);
