package site

import (
	"bytes"
	"encoding/json"

	"btdoc/site/behavior"
	"btdoc/site/phrase"
	"btdoc/site/repo"
)

// How much of a node's notes is searched. A step's notes are all its text, so only their start is.
const (
	searchedNotes    = 2000
	searchedStepText = 240
)

// renderSearchIndex writes a classic script, since a page opened from disk cannot fetch.
// A page is [url, title, type, path, description, places], and a place is [anchor, text, notes].
func (s *Site) renderSearchIndex(out *bytes.Buffer) error {
	out.WriteString("btdocIndex=[")
	encoder := json.NewEncoder(out)
	for _, d := range s.repo.Documents {
		if err := encoder.Encode([]any{repo.EscapePath(s.pages[d].url), d.Title, typeNames[d.Type].one, d.Path, phrase.OneLine(d.Description), searchPlaces(d)}); err != nil {
			return err
		}
		out.WriteByte(',')
	}
	return out.WriteByte(']')
}

func searchPlaces(d *repo.Document) [][3]string {
	places, drawn := [][3]string{}, map[string]bool{}
	for n := range d.Tree.All() {
		if n.Kind == behavior.Outline {
			continue
		}
		most := searchedStepText
		if n.NotesDoc != nil {
			most = searchedNotes
		}
		notes := phrase.OneLine(phrase.Shorten(n.Notes, most))
		places, drawn[n.Anchor] = append(places, [3]string{nodeAnchor(n.ID), n.Label, notes}), true
	}
	for _, h := range d.Headings {
		if !drawn[h.Anchor] && h.Text != d.Title {
			places = append(places, [3]string{h.Anchor, h.Text})
		}
	}
	return places
}
