package behavior

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
)

const byteOrderMark = "\ufeff"

// A file is text cut into lines that join to give back every byte.
type file struct {
	bom     bool
	lines   []line
	newline string // for new lines
	unended bool   // the last line's ending is not in the file
}

type line struct{ text, ending string }

func splitFile(raw []byte) (*file, error) {
	if !utf8.Valid(raw) {
		return nil, model.Refusal("only UTF-8 files can be edited; save the file as UTF-8 first")
	}
	f := &file{newline: "\n"}
	var text string
	text, f.bom = strings.CutPrefix(string(raw), byteOrderMark)
	for text != "" {
		end := strings.IndexAny(text, "\r\n")
		if end < 0 {
			f.lines = append(f.lines, line{text: text, ending: f.newline})
			f.unended = true
			break
		}
		ending := text[end : end+1]
		if strings.HasPrefix(text[end:], "\r\n") {
			ending = "\r\n"
		}
		if len(f.lines) == 0 {
			f.newline = ending
		}
		f.lines = append(f.lines, line{text: text[:end], ending: ending})
		text = text[end+len(ending):]
	}
	return f, nil
}

func (f *file) texts() []string { return f.textsOf(0, len(f.lines)) }

func (f *file) textsOf(from, to int) (texts []string) {
	for _, l := range f.lines[from:to] {
		texts = append(texts, l.text)
	}
	return texts
}

// areBlank reports whether the lines from index from up to index to hold only spaces.
func (f *file) areBlank(from, to int) bool {
	return strings.Trim(strings.Join(f.textsOf(from, to), ""), spaces) == ""
}

func (f *file) newLines(texts ...string) (lines []line) {
	for _, text := range texts {
		lines = append(lines, line{text: text, ending: f.newline})
	}
	return lines
}

// splice replaces the lines from index from up to index to.
func (f *file) splice(from, to int, with ...line) {
	f.lines = slices.Replace(f.lines, from, to, with...)
}

func (f *file) bytes() []byte {
	var b bytes.Buffer
	if f.bom {
		b.WriteString(byteOrderMark)
	}
	for i, l := range f.lines {
		b.WriteString(l.text)
		if i < len(f.lines)-1 || !f.unended {
			b.WriteString(l.ending)
		}
	}
	return b.Bytes()
}
