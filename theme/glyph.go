package theme

// A Glyph is a small stroked path around the origin. Glyphs are paths because
// common fonts lack such characters.
type Glyph string

// GlyphSize is the side of the square that a keyword's glyph fills.
const GlyphSize = 11

// Glyphs that stand before a keyword.
const (
	GlyphSequence Glyph = "M-5 0L5 0M1.5 -3.5L5 0L1.5 3.5"
	GlyphFallback Glyph = "M-2.9 -2.2C-2.7 -5.6 3 -5.5 3 -2.2C3 -.4 0 -.3 0 1.8M0 4.4L0 4.6"
	GlyphParallel Glyph = "M-5 -2.8L5 -2.8M3 -4.8L5 -2.8L3 -.8M-5 2.8L5 2.8M3 .8L5 2.8L3 4.8"
	GlyphRetry    Glyph = "M4.2 1.4A4.4 4.4 0 1 1 3.9 -2M4.5 -4.9L4.5 -1.6L1.2 -1.6"
	GlyphRepeat   Glyph = "M-4.6 0Q-4.6 -3 -1.8 -3L4.6 -3M2.6 -5L4.6 -3L2.6 -1" +
		"M4.6 1Q4.4 3 1.8 3L-4.6 3M-2.6 1L-4.6 3L-2.6 5"
	GlyphGuard    Glyph = "M0 -5L4.2 -3.4L4.2 0Q4.2 3.4 0 5.1Q-4.2 3.4 -4.2 0L-4.2 -3.4Z"
	GlyphApproval Glyph = "M-4 -.8L4 -.8L4 4.6L-4 4.6ZM-2.4 -.8L-2.4 -2.6A2.4 2.4 0 0 1 2.4 -2.6L2.4 -.8"
	GlyphCheck    Glyph = "M-4.6 .4L-1.5 3.4L4.6 -3.4"
	GlyphAction   Glyph = "M-2.8 -4.2L4 0L-2.8 4.2Z"
	GlyphAsk      Glyph = "M-4.8 -4.2L4.8 -4.2L4.8 2.2L0 2.2L-2.6 4.8L-2.6 2.2L-4.8 2.2Z"
	GlyphDelegate Glyph = "M-4.8 4Q-4.6 -1.4 .4 -1.4L4.8 -1.4M1.8 -4.4L4.8 -1.4L1.8 1.6"
	GlyphOutline  Glyph = "M-4.6 -3.6L-4.2 -3.6M-1.4 -3.6L4.8 -3.6M-4.6 0L-4.2 0M-1.4 0L4.8 0" +
		"M-4.6 3.6L-4.2 3.6M-1.4 3.6L4.8 3.6"
	GlyphChoice  Glyph = "M0 4.8L0 1L-3.8 -3.2M0 1L3.8 -3.2M-4.2 -.6L-4.2 -3.8L-1.2 -3.8M4.2 -.6L4.2 -3.8L1.2 -3.8"
	GlyphCase    Glyph = "M0 -4.6L4.6 0L0 4.6L-4.6 0Z"
	GlyphCommit  Glyph = "M-5.2 0L-2.4 0M2.4 0L5.2 0M2.4 0A2.4 2.4 0 1 1 -2.4 0A2.4 2.4 0 1 1 2.4 0"
	GlyphPublish Glyph = "M0 1.8L0 -4.6M-2.8 -2L0 -4.8L2.8 -2M-4.6 1.4L-4.6 4.6L4.6 4.6L4.6 1.4"
	GlyphDelete  Glyph = "M-4.6 -2.8L4.6 -2.8M-1.6 -4.8L1.6 -4.8M-3.4 -2.8L-2.8 4.8L2.8 4.8L3.4 -2.8"
	GlyphFile    Glyph = "M-3.8 -4.8L1 -4.8L3.8 -2L3.8 4.8L-3.8 4.8ZM.6 -4.8L.6 -1.6L3.8 -1.6"
	GlyphFolder  Glyph = "M-4.8 -4L-1.4 -4L0 -2.2L4.8 -2.2L4.8 4L-4.8 4Z"
	GlyphFolded  Glyph = "M-4.2 0L-3.8 0M-.2 0L.2 0M3.8 0L4.2 0"
)

// Glyphs that sit in a mark on a node's outline.
const (
	GlyphNotes   Glyph = "M-3.2 -2.6L3.2 -2.6M-3.2 0L3.2 0M-3.2 2.6L.6 2.6"
	GlyphLink    Glyph = "M-2.6 2.6L2.6 -2.6M-1.6 -2.6L2.6 -2.6L2.6 1.6"
	GlyphLock    Glyph = "M-2.8 -.6L2.8 -.6L2.8 3.2L-2.8 3.2ZM-1.7 -.6L-1.7 -2A1.7 1.7 0 0 1 1.7 -2L1.7 -.6"
	GlyphAlert   Glyph = "M0 -3.6L0 .6M0 3.3L0 3.5"
	GlyphAdded   Glyph = "M-3.6 0L3.6 0M0 -3.6L0 3.6"
	GlyphRemoved Glyph = "M-3.6 0L3.6 0"
	GlyphChanged Glyph = "M-3.8 1Q-2.2 -3 0 0Q2.2 3 3.8 -1"
	GlyphMoved   Glyph = "M0 -4.2L0 4.2M-2.2 -2L0 -4.2L2.2 -2M-2.2 2L0 4.2L2.2 2"
)
