package pages

import (
	"bytes"
	"html/template"
	"reflect"
	"strings"
	"sync"

	"btdoc/site/pages/prose"
)

// A cachedTemplate writes items that are too many to execute a template for, such as links and nodes, which would be a fifth of a build.
// It executes its template once for each form of item, with a marker for each value, and from then on only fills the values in.
//
// An Item is a struct, and its form is which of its fields are set. So the template may ask of a field only whether it is empty.
// A field is a bool, a text that gets escaped, a template.HTML or a fill.
type cachedTemplate[Item any] struct {
	name string

	lock  sync.RWMutex
	forms map[formOfItem][]segment
}

// A fill writes markup straight into the page.
type fill func() error

// A formOfItem has a bit for each field that is set.
type formOfItem uint64

// A segment is some markup, and then the value of a field, unless it is the last.
type segment struct {
	markup      string
	field       int
	inAttribute bool
}

const noField = -1

var htmlType = reflect.TypeFor[template.HTML]()

func (t *cachedTemplate[Item]) writeAll(out *bytes.Buffer, items []Item) error {
	for i := range items {
		if err := t.write(out, &items[i]); err != nil {
			return err
		}
	}
	return nil
}

func (t *cachedTemplate[Item]) write(out *bytes.Buffer, item *Item) error {
	fields := reflect.ValueOf(item).Elem()
	segments, err := t.segmentsFor(fields)
	w := prose.Writer{Buffer: out}
	for _, s := range segments {
		w.WriteString(s.markup)
		if s.field == noField || err != nil {
			break
		}
		switch value := fields.Field(s.field); {
		case value.Kind() == reflect.Func:
			err = value.Interface().(fill)()
		case value.Type() == htmlType:
			w.WriteString(value.String())
		default:
			w.Escaped(value.String(), s.inAttribute)
		}
	}
	return err
}

func (t *cachedTemplate[Item]) segmentsFor(fields reflect.Value) ([]segment, error) {
	var form formOfItem
	for i := range fields.NumField() {
		if !fields.Field(i).IsZero() {
			form |= 1 << i
		}
	}
	t.lock.RLock()
	segments, isKnown := t.forms[form]
	t.lock.RUnlock()
	if isKnown {
		return segments, nil
	}
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, t.name, markersFor(fields)); err != nil {
		return nil, err
	}
	segments = cutAtMarkers(html.String(), fields.Type())
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.forms == nil {
		t.forms = map[formOfItem][]segment{}
	}
	t.forms[form] = segments
	return segments, nil
}

// A marker is a field's name between these two.
const markerStart, markerEnd = "btdoc-field-", "-end"

// markersFor returns what a template sees in place of an item: a marker for each field that is set, by its name.
func markersFor(fields reflect.Value) map[string]string {
	markers := map[string]string{}
	for field, value := range fields.Fields() {
		markers[field.Name] = ""
		if !value.IsZero() {
			markers[field.Name] = markerStart + field.Name + markerEnd
		}
	}
	return markers
}

func cutAtMarkers(html string, item reflect.Type) (segments []segment) {
	inTag := false
	for {
		markup, rest, hasMarker := strings.Cut(html, markerStart)
		if !hasMarker {
			return append(segments, segment{markup: markup, field: noField})
		}
		if bracket := strings.LastIndexAny(markup, "<>"); bracket >= 0 {
			inTag = markup[bracket] == '<'
		}
		var name string
		name, html, _ = strings.Cut(rest, markerEnd)
		field, _ := item.FieldByName(name)
		segments = append(segments, segment{markup, field.Index[0], inTag})
	}
}
