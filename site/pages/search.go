package pages

import (
	"bytes"
	"encoding/json"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/source"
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
		url := source.EscapePath(s.pages[d].url)
		row := []any{url, d.Title, d.Type.About().Name, d.Path, phrase.OneLine(d.Description), searchPlaces(d)}
		if err := encoder.Encode(row); err != nil {
			return err
		}
		out.WriteByte(',')
	}
	return out.WriteByte(']')
}

func searchPlaces(d *model.Document) [][3]string {
	places, drawn := [][3]string{}, map[string]bool{}
	for n := range d.Tree.All() {
		if n.Kind == model.Outline {
			continue
		}
		most := searchedStepText
		if d.Tree.IsWritten() {
			most = searchedNotes
		}
		notes := phrase.OneLine(phrase.Shorten(n.Notes, most))
		places = append(places, [3]string{nodeAnchor(n.ID), n.Label, notes})
		drawn[n.Anchor] = true
	}
	for _, h := range d.Headings() {
		if !drawn[h.Anchor] && h.Text != d.Title {
			places = append(places, [3]string{h.Anchor, h.Text})
		}
	}
	return places
}
