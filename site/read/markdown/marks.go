package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"btdoc/site/phrase"
)

// A model reads a file's raw characters, so a mark may be dropped only where it
// is plainly formatting. CommonMark takes far more than that: the stars of two
// globs, the underscores of __init__.py and the tildes of two ranges.

// markParser reads emphasis and strike-through, in place of goldmark's parsers.
type markParser struct{}

func (markParser) Trigger() []byte { return []byte("*_~") }

var specialName = phrase.Pattern(`^__(?:[a-z][a-z0-9_]{0,60}|[A-Z][A-Z0-9_]{0,60})__`)

func (markParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if line[0] == '_' && specialName().Match(line) {
		return literal(reader, len(specialName().Find(line)))
	}
	m := readMark(line, reader.PrecendingCharacter())
	delimiter := parser.NewDelimiter(m.canOpen(), m.canClose(), m.length, m.char, m)
	delimiter.Segment = segment.WithStop(segment.Start + m.length)
	reader.Advance(m.length)
	pc.PushDelimiter(delimiter)
	return delimiter
}

// A mark is a run of stars, underscores or tildes, with the characters around it.
type mark struct {
	char                    byte
	length                  int
	before, after, farAfter rune
}

func readMark(line []byte, before rune) mark {
	m := mark{char: line[0], before: before}
	for m.length < len(line) && line[m.length] == m.char {
		m.length++
	}
	var size int
	m.after, size = firstOrSpace(line[m.length:])
	m.farAfter, _ = firstOrSpace(line[m.length+size:])
	return m
}

func firstOrSpace(text []byte) (r rune, size int) {
	if len(text) == 0 {
		return ' ', 0
	}
	return utf8.DecodeRune(text)
}

const (
	wordOpeners = `([{"'>|*_~`
	pathJoints  = `./\-_=`
)

func isWordChar(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func (m mark) isFormatting() bool { return m.char != '~' || m.length == 2 }

// isBold is true of the marks that globs and names seldom hold: ** and ~~.
func (m mark) isBold() bool { return m.length > 1 && m.char != '_' }

// touchesUnspacedText reports whether the mark stands in a script that does not show where words start.
func (m mark) touchesUnspacedText() bool {
	return m.char != '_' && (phrase.IsWide(m.before) || phrase.IsWide(m.after))
}

func (m mark) canOpen() bool {
	if !m.isFormatting() || unicode.IsSpace(m.after) {
		return false
	}
	if m.isBold() && m.touchesUnspacedText() {
		return !strings.ContainsRune("，。：；、！？）」』】", m.after)
	}
	startsGlob := m.char == '*' && m.length == 1 && strings.ContainsRune(pathJoints, m.after)
	if startsGlob {
		return false
	}
	startsWord := unicode.IsSpace(m.before) || strings.ContainsRune(wordOpeners, m.before) ||
		m.before > unicode.MaxASCII && util.IsPunctRune(m.before)
	followsPunctuation := util.IsPunctRune(m.before) && !strings.ContainsRune(pathJoints, m.after)
	startsUnspacedText := m.touchesUnspacedText() && phrase.IsWide(m.after)
	return startsWord || m.isBold() && followsPunctuation || startsUnspacedText
}

func (m mark) canClose() bool {
	if !m.isFormatting() || unicode.IsSpace(m.before) {
		return false
	}
	if m.isBold() {
		opensInnerText := strings.ContainsRune(`([{（「『【`, m.before) && !unicode.IsSpace(m.after)
		insideGlob := m.before == '/' && strings.ContainsRune("/.", m.after) && !unicode.IsSpace(m.farAfter)
		return !opensInnerText && !insideGlob
	}
	endsGlob := m.char == '*' && strings.ContainsRune(`/\-=`, m.before)
	startsExtension := m.after == '.' && isWordChar(m.farAfter)
	withinWord := isWordChar(m.after) && !m.touchesUnspacedText()
	return !endsGlob && !startsExtension && !withinWord
}

// IsDelimiter implements parser.DelimiterProcessor.
func (m mark) IsDelimiter(char byte) bool { return char == m.char }

// CanOpenCloser implements parser.DelimiterProcessor.
func (m mark) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	enclosesGlob := m.char == '*' && m.after == '/' && closer.Processor.(mark).before == '/'
	return opener.Char == closer.Char && !enclosesGlob
}

// OnMatch implements parser.DelimiterProcessor.
func (m mark) OnMatch(length int) ast.Node {
	if m.char == '~' {
		return east.NewStrikethrough()
	}
	return ast.NewEmphasis(length)
}

// codeLikeParser keeps what only looks like an escape or a link: the backslashes
// of \.js$ and \\host\share, and the brackets of handlers[name](event).
type codeLikeParser struct{}

func (codeLikeParser) Trigger() []byte { return []byte(`\[`) }

var (
	needlessEscape = phrase.Pattern(`^\\(?:[.(){}/?^"':;,=%@]|\\[\w.-]{1,80}\\\w)`)
	indexAndCall   = phrase.Pattern(`^\[[\w"']{0,80}\]\([\w, ]{0,80}\)`)
)

func (codeLikeParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	before := reader.PrecendingCharacter()
	if line[0] == '[' {
		if before > unicode.MaxASCII || !isWordChar(before) {
			return nil
		}
		return literal(reader, len(indexAndCall().Find(line)))
	}
	escapesListNumber := unicode.IsDigit(before) && len(line) > 2 && util.IsSpace(line[2])
	if escapesListNumber {
		return nil
	}
	return literal(reader, len(needlessEscape().Find(line)))
}

// literal takes the next bytes as text just as they are. It returns nil for none.
func literal(reader text.Reader, length int) ast.Node {
	if length == 0 {
		return nil
	}
	_, segment := reader.PeekLine()
	reader.Advance(length)
	return ast.NewRawTextSegment(segment.WithStop(segment.Start + length))
}
