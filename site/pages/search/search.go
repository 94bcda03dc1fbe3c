// Package search writes a site's full-text index, as scripts, since a page opened from disk cannot fetch.
//
// The index is in many files, so that a query loads few of them. A "words" file says in which parts of which pages
// some words stand. A "text" file has the text of some pages, for checking a phrase and showing an excerpt.
// search.js says how many there are, and has the pages' names. theme/scripts/search/lookup.js reads them.
package search

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strings"
	"sync"

	"btdoc/site/output"
)

// A Page is something that can be found.
type Page struct {
	URL, Title, Type, Path string
	// Names are those that people type for it. About is its description and the like.
	Names []string
	About string
	// Size is about how many bytes of text its parts have.
	Size int
	// Digest changes with that text.
	Digest uint32
	// Parts calls add for each section or node, with its text in pieces.
	Parts func(add func(anchor, heading string, text []string))
}

// In bytes of the pages' text.
const (
	textFileSize  = 32_000
	wordsFileSpan = 200_000
)

// Files returns the index's files. None of the work is done before one is rendered.
func Files(pages []Page) []output.File {
	var starts []int // the first page of each text file
	size, total := 0, 0
	for i, p := range pages {
		if i == 0 || size+p.Size > textFileSize {
			starts, size = append(starts, i), 0
		}
		size += p.Size
		total += p.Size
	}
	edition := editionOf(pages)
	built := sync.OnceValue(func() *index { return buildIndex(pages, 1+total/wordsFileSpan) })
	files := []output.File{{Path: "search.js", Render: func(out *bytes.Buffer) error {
		var sizes []int
		for i := range built().shards {
			sizes = append(sizes, built().shards[i].Len())
		}
		layout, err := json.Marshal(map[string]any{
			"wordSizes": sizes, "textStarts": starts, "partCounts": built().partCounts, "names": built().names.String(),
		})
		fmt.Fprintf(out, `btdocSearch("layout",%s,"%s")`, layout, edition)
		return err
	}}}
	for i, start := range starts {
		end := len(pages)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		name := fmt.Sprint("text-", i)
		files = append(files, script(name, edition, func(out *bytes.Buffer) { writeText(out, pages[start:end]) }))
	}
	for i := range 1 + total/wordsFileSpan {
		name := fmt.Sprint("words-", i)
		files = append(files, script(name, edition, func(out *bytes.Buffer) { fmt.Fprintf(out, `"%s"`, &built().shards[i]) }))
	}
	return files
}

// editionOf tells one build's index from another's. Their files do not fit together, since parts are numbered across pages.
func editionOf(pages []Page) string {
	hash := fnv.New32a()
	for _, p := range pages {
		fmt.Fprintln(hash, p.URL, p.Names, p.About, p.Digest)
	}
	return fmt.Sprintf("%x", hash.Sum32())
}

// script's address has a dot in its folder's name, which no page's has.
func script(name, edition string, writeValue func(*bytes.Buffer)) output.File {
	return output.File{Path: "search.index/" + name + ".js", Render: func(out *bytes.Buffer) error {
		out.WriteString(`btdocSearch("` + name + `",`)
		writeValue(out)
		_, err := out.WriteString(`,"` + edition + `")`)
		return err
	}}
}

// writeText writes pages as [url, title, type, path, parts], and a part as [anchor, heading, text]. The first is the page's own.
func writeText(out *bytes.Buffer, pages []Page) {
	out.WriteByte('[')
	for _, p := range pages {
		out.WriteByte('[')
		for _, field := range []string{p.URL, p.Title, p.Type, p.Path} {
			writeString(out, field)
		}
		out.WriteByte('[')
		writePart := func(anchor, heading string, text []string) {
			out.WriteByte('[')
			writeString(out, anchor)
			writeString(out, heading)
			writeString(out, text...)
			out.WriteString("],")
		}
		writePart("", strings.Join(p.Names, " "), []string{p.About})
		p.Parts(writePart)
		out.WriteString("]],\n")
	}
	out.WriteByte(']')
}

// writeString writes pieces of text as one JavaScript string, and a comma. A control character becomes a space.
func writeString(out *bytes.Buffer, pieces ...string) {
	out.WriteByte('"')
	for i, piece := range pieces {
		if i > 0 {
			out.WriteByte(' ')
		}
		from := 0
		for at := range len(piece) {
			if !needsCare[piece[at]] {
				continue
			}
			out.WriteString(piece[from:at])
			if piece[at] < ' ' {
				out.WriteByte(' ')
				from = at + 1
			} else {
				out.WriteByte('\\')
				from = at
			}
		}
		out.WriteString(piece[from:])
	}
	out.WriteString(`",`)
}

// needsCare has the bytes that cannot stand in a string as they are.
var needsCare = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' || c == '"' || c == '\\'
	}
	return table
}()
