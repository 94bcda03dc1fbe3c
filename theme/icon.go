package theme

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Icon is the site's mark: a squircle above a box and a diode.
const Icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">` +
	`<path d="M16 11v5M7 21v-2q0-3 3-3h12q3 0 3 3v2" fill="none" stroke="#8792a2" stroke-width="2"/>` +
	`<path d="M16 2c9 0 10 .5 10 5s-1 5-10 5-10-.5-10-5 1-5 10-5" fill="#3f9b68"/>` +
	`<rect x="1" y="20" width="13" height="10" rx="2" fill="#5585e0"/>` +
	`<path d="M18 20h8a5 5 0 0 1 0 10h-8z" fill="#2798a3"/></svg>`

// buttonIcons are stroked paths in a square of 16, by the name of their CSS class.
var buttonIcons = map[string]string{
	"menu":     "M2 4h12M2 8h12M2 12h12",
	"search":   "M10.5 10.5 14 14M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2",
	"theme":    "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M9.3 3v10M10.6 3v10M11.9 4v8M13 6v4",
	"download": "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
	"down":     "M3.5 6 8 10.5 12.5 6",
	"plus":     "M3 8h10M8 3v10",
	"minus":    "M3 8h10",
	"full":     "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
	"close":    "M4 4l8 8M12 4l-8 8",
	"play":     "M4.5 3v10l8-5z",
	"undo":     "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
	"redo":     "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
}

// StateSigns are the paths that mark a node's state in a walk-through, around the centre of a disc.
var StateSigns = map[string]string{
	"running":   "M-1.8 -3L3 0L-1.8 3Z",
	"succeeded": "M-3.5 0L-1 2.6L3.5 -2.6",
	"failed":    "M-2.8 -2.8L2.8 2.8M2.8 -2.8L-2.8 2.8",
	"skipped":   "M-3 0L3 0",
}

// iconRule is the format of an icon's CSS class, given its name and its path.
const iconRule = `.icon-%s{--icon:url("data:image/svg+xml,` +
	`%%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%%3E` +
	`%%3Cpath d='%s' fill='none' stroke='black' stroke-width='1.5' ` +
	`stroke-linecap='round' stroke-linejoin='round'/%%3E` +
	`%%3C/svg%%3E")}`

// cardGlyphs are those that stand before a card's facts, by the name of their kind.
var cardGlyphs = map[string]Glyph{
	"approval": GlyphApproval, "ask": GlyphAsk, "commit": GlyphCommit, "publish": GlyphPublish, "delete": GlyphDelete,
}

var glyphRule = strings.NewReplacer(".icon-", ".glyph-", "0 0 16 16", "-6 -6 12 12", "1.5", "1.3").Replace(iconRule)

func iconCSS() string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(buttonIcons)) {
		fmt.Fprintf(&b, iconRule, name, buttonIcons[name])
	}
	for _, name := range slices.Sorted(maps.Keys(cardGlyphs)) {
		fmt.Fprintf(&b, glyphRule, name, cardGlyphs[name])
	}
	return b.String()
}
