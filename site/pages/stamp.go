package pages

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"sync"

	"btdoc/site/pages/prose"
)

// Links and nodes are most of what templates write, and executing a template for each would be a fifth of a build.
// So a stamp executes its template once for each form of item, with a marker for each value, and then only fills those in.

// A stamp writes items by a template that asks of their texts only whether they are empty.
type stamp[Item comparable] struct {
	template string
	// texts returns an item's fields that vary. They are escaped, but for the first markupFields.
	texts        func(*Item) []*string
	markupFields int

	forms sync.Map // by item, with markers for its texts
}

// A stampPart is some markup, and then the text of a field, or with -1 of none.
type stampPart struct {
	markup      string
	field       int
	inAttribute bool
}

// filled stands in a field of markup that a fill function will write.
const filled = "filled"

const valueMarker = "btdoc-value-"

var markers = func() (all [32]string) {
	for i := range all {
		all[i] = valueMarker + strconv.FormatInt(int64(i), len(all))
	}
	return all
}()

func (s *stamp[Item]) writeAll(out *bytes.Buffer, items []Item) error {
	for _, item := range items {
		if err := s.write(out, item, nil); err != nil {
			return err
		}
	}
	return nil
}

// write lets fill, if it is not nil, write what stands in place of each field of markup.
func (s *stamp[Item]) write(out *bytes.Buffer, item Item, fill func(field int) error) error {
	var values [len(markers)]string
	for i, text := range s.texts(&item) {
		if *text != "" {
			values[i], *text = *text, markers[i]
		}
	}
	parts, err := s.partsOf(item)
	w := prose.Writer{Buffer: out}
	for _, part := range parts {
		w.WriteString(part.markup)
		switch {
		case part.field >= s.markupFields:
			w.Escaped(values[part.field], part.inAttribute)
		case part.field >= 0 && fill != nil:
			err = cmp.Or(err, fill(part.field))
		case part.field >= 0:
			w.WriteString(values[part.field])
		}
	}
	return err
}

func (s *stamp[Item]) partsOf(form Item) (parts []stampPart, err error) {
	if known, ok := s.forms.Load(form); ok {
		return known.([]stampPart), nil
	}
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, s.template, form); err != nil {
		return nil, err
	}
	for rest := html.String(); ; {
		markup, after, hasMarker := strings.Cut(rest, valueMarker)
		if !hasMarker {
			parts = append(parts, stampPart{markup: markup, field: -1})
			break
		}
		field, _ := strconv.ParseInt(after[:1], len(markers), 0)
		parts = append(parts, stampPart{markup, int(field), strings.HasSuffix(markup, `"`)})
		rest = after[1:]
	}
	s.forms.Store(form, parts)
	return parts, nil
}
