package output

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	"btdoc/site/phrase"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Names gives out paths that every host and file system accepts, no two of
// which differ only by case. They have no dots, so they cannot be hidden, and
// as folders cannot clash with a file.
type Names map[string]bool

const (
	longestSegment = 64
	longestPath    = 160
)

var reservedOnWindows = phrase.Pattern(`^(?i)(con|prn|aux|nul|com\pN|lpt\pN)$`)

// Claim returns an unused path that resembles wanted. source tells it apart from
// an earlier path that was wanted too.
func (taken Names) Claim(wanted, source string) string {
	segments := strings.Split(wanted, "/")
	for i, segment := range segments {
		segments[i] = cleanSegment(segment)
	}
	name := strings.Join(segments, "/")
	if len(name) > longestPath {
		name = segments[0] + "/" + digest(wanted) + "/" + segments[len(segments)-1]
	}
	plain := name
	for taken[fold(name)] {
		name = plain + "-" + digest(source)
		source += "+"
	}
	taken[fold(name)] = true
	return name
}

func fold(name string) string { return norm.NFC.String(cases.Fold().String(name)) }

func cleanSegment(segment string) string {
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != '_' }
	words := strings.FieldsFunc(norm.NFC.String(segment), isSeparator)
	clean := strings.TrimLeft(strings.Join(words, "-"), "_-")
	switch {
	case clean == "":
		return digest(segment)
	case len(clean) > longestSegment:
		return strings.ToValidUTF8(clean[:longestSegment-8], "") + "-" + digest(segment)
	case reservedOnWindows().MatchString(clean):
		return clean + "-"
	}
	return clean
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:3])
}
