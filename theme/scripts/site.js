// The entry of a built site's script. Only the entries start anything; the other modules just declare.

import { addCopyButtons, startCatalogFilters } from "./filters/catalog.js";
import { startPathChooser } from "./filters/context.js";
import { startGraphViewers, watchFullScreenForGraphs } from "./graph/graph.js";
import { startMap } from "./graph/map.js";
import { watchGestures } from "./page/gesture.js";
import { showContent, whenReady, whenShown } from "./page/lifecycle.js";
import {
  addHeadingLinks, addThemeSwitch, addTopContents, restoreTheme, showCurrentPage, watchSidebar,
} from "./page/page.js";
import { addSearch } from "./search/dialog.js";
import { offerTreeDownload } from "./viewer/controls.js";
import { resumeVisit } from "./viewer/place.js";
import { watchWindowSize } from "./viewer/sight.js";
import { beginVisit, showTrail, watchModifiedClicks } from "./viewer/trail.js";
import { startViewer, watchBrowserForViewer } from "./viewer/viewer.js";

restoreTheme();
// Back may show a page that the browser has kept from before the theme was switched.
addEventListener("pageshow", restoreTheme);
watchGestures();
watchSidebar();
watchModifiedClicks();
watchBrowserForViewer();
watchFullScreenForGraphs();
watchWindowSize();

whenShown(() => {
  addHeadingLinks();
  addTopContents();
  showCurrentPage();
  showTrail();
  startCatalogFilters();
  addCopyButtons();
  startViewer();
  offerTreeDownload();
  startGraphViewers();
  startMap();
  startPathChooser();
});

whenReady(addThemeSwitch);
whenReady(beginVisit);
whenReady(addSearch);
whenReady(showContent);
whenReady(resumeVisit);
