// The entry of the script for btdoc serve --edit, which adds the editor to the preview's.

import "./preview.js";
import { offerConversion } from "./editor/convert.js";
import { onEditorKey, relabelOnDoubleClick, startEditor } from "./editor/editor.js";
import { takeTokenFromAddress, watchToken } from "./editor/token.js";
import { holdKeysWhileSaving } from "./editor/typeahead.js";
import { listen } from "./page/dom.js";
import { whenShown } from "./page/lifecycle.js";

takeTokenFromAddress();
watchToken();
holdKeysWhileSaving();
addEventListener("dblclick", relabelOnDoubleClick);
listen(document, "keydown", onEditorKey);

whenShown(startEditor);
whenShown(offerConversion);
