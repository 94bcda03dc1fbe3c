package output

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"btdoc/site/model"
)

// Version is that of the manifests' format.
const Version = 1

// A List yields the entries of a manifest's field. Each is made, written and let go, since those of a large site are many megabytes.
type List iter.Seq[any]

// ListOf returns a List with an entry for each item.
func ListOf[Item, Entry any](items []Item, entryOf func(Item) Entry) List {
	return func(yield func(any) bool) {
		for _, item := range items {
			if !yield(entryOf(item)) {
				return
			}
		}
	}
}

// Entries returns a List of entries that are made already.
func Entries[Entry any](entries []Entry) List {
	return ListOf(entries, func(e Entry) Entry { return e })
}

func (w writer) readManifest() (ours map[string]bool, err error) {
	ours = map[string]bool{}
	if w.mode(w.Manifest) == absent {
		return ours, nil
	}
	raw, err := w.root.ReadFile(w.Manifest)
	if err != nil && w.mode(w.Manifest) == 0 {
		return nil, err
	}
	var fields map[string]json.RawMessage
	var listed []string
	isJSON := w.mode(w.Manifest) == 0 && json.Unmarshal(raw, &fields) == nil
	if !isJSON || string(fields["generator"]) != `"`+model.Generator+`"` || json.Unmarshal(fields[w.ListKey], &listed) != nil {
		return nil, w.conflict(w.Manifest)
	}
	for _, name := range listed {
		if model.ManifestCouldList(w.Manifest, name) {
			ours[name] = true
		}
	}
	return ours, nil
}

func (w writer) draftName() string { return w.Manifest + ".btdoc-partial" }

// draftManifest writes a manifest under another name, for publishManifest.
func (w writer) draftManifest(written map[string]bool, lists map[string]List) error {
	fields := map[string]any{"generator": model.Generator, "version": Version, w.ListKey: Entries(slices.Sorted(maps.Keys(written)))}
	for key, list := range lists {
		fields[key] = list
	}
	_ = w.root.Remove(w.draftName()) // left by a run that was killed, if it exists
	file, err := w.root.Create(w.draftName())
	if err != nil {
		return errors.Unwrap(err) // the draft's name would only confuse
	}
	err = writeFields(bufio.NewWriterSize(file, usualFile), fields)
	return cmp.Or(err, file.Close())
}

// publishManifest replaces the manifest by its draft in one step. After a failure, it drops the draft and returns that failure.
func (w writer) publishManifest(failure error) error {
	if failure != nil {
		_ = w.root.Remove(w.draftName())
		return failure
	}
	return w.root.Rename(w.draftName(), w.Manifest)
}

// writeFields writes an indented JSON object. A failure to write stays in out until it is flushed.
func writeFields(out *bufio.Writer, fields map[string]any) error {
	separator := "{"
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		fmt.Fprintf(out, "%s\n %q: ", separator, key)
		separator = ","
		if err := writeValue(out, fields[key], " "); err != nil {
			return err
		}
	}
	out.WriteString("\n}\n")
	return out.Flush()
}

func writeValue(out *bufio.Writer, value any, indent string) error {
	list, isList := value.(List)
	if !isList {
		encoded, err := json.MarshalIndent(value, indent, " ")
		out.Write(encoded)
		return err
	}
	separator, end := "[", "[]"
	for entry := range list {
		out.WriteString(separator + "\n " + indent)
		separator, end = ",", "\n"+indent+"]"
		if err := writeValue(out, entry, indent+" "); err != nil {
			return err
		}
	}
	out.WriteString(end)
	return nil
}
