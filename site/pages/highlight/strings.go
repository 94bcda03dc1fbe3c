package highlight

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

func literal(starts, regexp string) pattern {
	return pattern{starts, regexp, chroma.String}
}

var (
	doubleQuoted = oneLine(`"`)
	singleQuoted = oneLine(`'`)
	// Where prose mixes with code, an apostrophe after a letter opens nothing.
	singleQuotedWord = singleQuoted.notAfter(`\w`)
	// A backslash escapes nothing in these.
	rawSingleQuoted     = literal(`'`, `(?<![\w\\])'[^']*'`)
	rawSingleQuotedLine = literal(`'`, `(?<![\w\\])'[^'\n]*'`)
	rawTripleQuoted     = literal(`"`, `"""[\s\S]*?(?:"{3,5}|\z)`)
	// SQL doubles a quote to escape it, which reads as two strings side by side.
	sqlString = literal(`'`, `'[^']*'`)
	// A character is too short to be taken for a lifetime in Rust or a primed name in Haskell.
	character = literal(`'`, `'(?:[^'\\\n]|\\.[^'\n]{0,8})'`)
)

// oneLine matches a string that has backslash escapes and closes on its line.
func oneLine(quote string) pattern {
	return literal(quote, quote+`(?>[^`+quote+`\\\n]+|\\[\s\S])*`+quote).notAfter(`\\`)
}

// manyLines matches a string that has backslash escapes and can span lines.
func manyLines(quote string) pattern {
	return literal(quote, quote+`(?>[^`+quote+`\\]+|\\[\s\S])*`+quote+`?`).notAfter(`\\`)
}

// tripled matches a string that has backslash escapes and three quotes at each end.
func tripled(quote string) pattern {
	three := strings.Repeat(quote, 3)
	return literal(quote, three+`(?>[^`+quote+`\\]+|\\[\s\S]|(?!`+three+`).)*(?:`+three+`)?`)
}

// Interpolations are code within a string, and are coloured with it. Their quotes do not end the string.
// Each starts with one of the characters in interpolationStarts, and can hold one more level of brackets.
const (
	inBraces      = `\{(?>[^{}]+|\{[^{}]*\})*\}`
	inParentheses = `\((?>[^()]+|\([^()]*\))*\)`

	dollarBraces         = `\$` + inBraces
	dollarParentheses    = `\$` + inParentheses
	hashBraces           = `#` + inBraces
	backslashParentheses = `\\` + inParentheses

	interpolationStarts = `$#\\`
)

// oneLineWith matches a string that has interpolations, and ends with its line at the latest.
func oneLineWith(quote, interpolation string) pattern {
	return interpolating(quote, interpolation, quote+`\n`)
}

// manyLinesWith matches a string that has interpolations and can span lines.
func manyLinesWith(quote, interpolation string) pattern {
	return interpolating(quote, interpolation, quote)
}

func interpolating(quote, interpolation, ends string) pattern {
	text := `[^` + ends + interpolationStarts + `]+`
	piece := text + `|` + interpolation + `|\\[\s\S]|[^` + ends + `]`
	return literal(quote, quote+`(?>`+piece+`)*`+quote+`?`).notAfter(`\\`)
}

// after limits a pattern to where the given regular expression ends.
func (p pattern) after(regexp string) pattern {
	p.regexp = p.startsHere() + `(?<=` + regexp + `)` + p.regexp
	return p
}

// notAfter keeps a pattern from matching where the given regular expression ends.
func (p pattern) notAfter(regexp string) pattern {
	p.regexp = `(?<!` + regexp + `)` + p.regexp
	return p
}

// startsHere checks the first character, which spares most tries the cost of looking behind.
func (p pattern) startsHere() string {
	return `(?=[` + p.starts + `])`
}

// heredoc matches from a mark such as <<EOF to the line that repeats its word. The rest of the mark's line is code.
// The mark is followed by no bracket, which tells it from a shift such as $((1 << n)).
func heredoc(operator, word string) pattern {
	mark := `(?<!<)(` + operator + `['"\\]?(` + word + `)['"]?)(?![\w>]| *\)\))`
	body := `(\n[\s\S]*?(?:^[ \t]*\2[;,)]*\r?$|\z))`
	return pattern{`<`, mark + `(.*)` + body, chroma.ByGroups(chroma.String, nil, chroma.Text, chroma.String)}
}

// regexpLiteral matches /a+/g. It is told from a division by the operator or keyword before it.
var regexpLiteral = literal(`/`, `/(?![/*])(?>[^/\\\[\n]|\\.|\[(?>[^\]\\\n]|\\.){0,80}\]){1,200}/[a-z]*`).
	after(`(?:[(\[,=:!&|?;~]|=>|\breturn|\bwhen)\s{0,40}`)

const (
	lineStart = `^[ \t]*`
	// In YAML, a quote opens a string only at the start of a key, a value or an item of a collection in brackets.
	yamlValueStart = `(?:^|[:-] |":)[ \t]*(?:(?:[\[{]|[\[{"'].{0,400}[\[{,])[ \t]*)?`
)

var (
	attributeValue = literal(`"'`, `(?:"[^"]*"|'[^']*')`).after(`=`)
	cssURL         = pattern{`(`, `(?<=\burl)(\()([^"'()\s]+)`, chroma.ByGroups(chroma.Text, chroma.String)}
	unquotedValue  = pattern{`=`, `(=[ \t]*)(.*)`, chroma.ByGroups(chroma.Text, chroma.String)}
)

// yamlBlock matches the | or > that opens a block of text, and the lines that are indented as far as its first.
var yamlBlock = pattern{
	starts: `|>`,
	regexp: `(?<=[:-] )([|>][-+]?)([ \t]*\r?\n)((?>[\r\n]*)( +)\S.*(?>[\r\n]+(?:\4.*| +$))*)`,
	emits:  chroma.ByGroups(chroma.Text, chroma.Text, chroma.String, nil),
}
