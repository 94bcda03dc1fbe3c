package pages

import (
	"cmp"
	"html/template"
	"strings"

	"btdoc/site/model"
)

// A fieldView is one entry of front matter: as text, as YAML, or as a row of chips.
type fieldView struct {
	Key, Text, YAML string
	Chips           []entry
}

// metadata returns the front matter, less what the page's heading shows.
func (l *links) metadata() (views []fieldView) {
	p := l.page
	for _, field := range p.Front.Fields {
		isShown := field.Key == "name" && field.Text == p.Title || field.Key == "description" && field.Text == p.Description
		// With a fault, tools may not take these for the name and the description.
		if (!isShown || p.Front.Faults != nil) && field.Text != "" {
			views = append(views, l.fieldView(field))
		}
	}
	return views
}

func (l *links) fieldView(field model.Field) fieldView {
	view := fieldView{Key: cmp.Or(field.Key, "(no key)")}
	chips := field.Scalars()
	isSimpleList := chips != nil && !strings.Contains(field.Text, " #")
	if !field.IsScalar() && !isSimpleList && field.Text != "[]" {
		view.YAML, chips = field.Text, nil
	}
	if names := field.Names(); names != nil {
		chips = names
	} else if chips == nil && view.YAML == "" {
		view.Text = field.Text
	}
	for _, name := range chips {
		chip := entry{Text: name}
		if other := l.page.Named[model.FieldName{Key: field.Key, Name: name}]; other != nil {
			chip.Href = template.URL(l.To(other, ""))
		}
		if name != "" {
			view.Chips = append(view.Chips, chip)
		}
	}
	return view
}

// A fieldItem is a fieldView as its template sees it.
type fieldItem struct {
	Key, Text, YAML string
	Chips           fill
}

var (
	fieldTemplate = cachedTemplate[fieldItem]{name: "field"}
	chipTemplate  = cachedTemplate[entry]{name: "chip"}
)

func (f *frame) metadataFill(fields []fieldView) fill {
	if len(fields) == 0 {
		return nil
	}
	items := make([]fieldItem, len(fields))
	for i, field := range fields {
		items[i] = fieldItem{Key: field.Key, Text: field.Text, YAML: field.YAML}
		if field.Chips != nil {
			items[i].Chips = func() error { return chipTemplate.writeAll(f.page, field.Chips) }
		}
	}
	return func() error { return fieldTemplate.writeAll(f.page, items) }
}
