package diff

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// triggerKeys say when a file is used.
var triggerKeys = phrase.Set("description when_to_use paths globs applyTo alwaysApply trigger inclusion fileMatchPattern")

// compareSettings compares access, the code that runs, and the rest of the front matter or configuration.
func (f *File) compareSettings() {
	before, after := f.sides()
	f.compareAccess()
	f.compareHooks()
	f.compareServers()
	f.compareInlineCommands()
	if f.Before == nil || f.After == nil {
		return
	}
	if before.Type != after.Type && before.Type.IsInstruction() != after.Type.IsInstruction() {
		f.note(1, map[bool]string{true: "Agents now load it", false: "Agents no longer load it"}[after.Type.IsInstruction()])
	}
	f.compareLoading()
	explained := len(f.Loosens) + len(f.Tightens) + len(f.Settings)
	f.compareFrontMatter()
	f.compareUnshown()
	isUnexplained := explained == len(f.Loosens)+len(f.Tightens)+len(f.Settings)
	if before.Front.SecretsDigest != after.Front.SecretsDigest && isUnexplained && (len(f.text.edits) == 0 || path.Ext(f.Path) != ".toml") {
		f.note(1, "A setting changed whose value is masked or not shown")
	}
}

// compareLoading tells when a tool would skip a file or its front matter, which btdoc itself still reads.
func (f *File) compareLoading() {
	faults := func(d *model.Document) []model.Finding {
		return slices.DeleteFunc(slices.Clone(d.Findings), func(fault model.Finding) bool {
			return fault.Code != model.NotLoaded.Code && fault.Code != model.BadFrontMatter.Code
		})
	}
	mended, broken := unmatched(faults(f.Before), faults(f.After), func(fault model.Finding) string { return fault.Message })
	for _, fault := range broken {
		f.note(fault.Line, "Its tool may misread it now: "+code(fault.Message))
	}
	if len(mended) > 0 || f.Before.Front.StrictFault != nil && f.After.Front.StrictFault == nil {
		f.note(1, "Its front matter was faulty, and has been mended")
	}
}

func (f *File) compareFrontMatter() {
	before, after := f.sides()
	values := func(d *model.Document) map[string]string {
		byKey := map[string]string{}
		for _, field := range d.Front.Fields {
			byKey[field.Key] = strings.TrimSpace(byKey[field.Key] + " " + field.Canonical())
		}
		return byKey
	}
	old, now := values(before), values(after)
	byRank := func(a, b string) int { return cmp.Or(rankOfKey(a)-rankOfKey(b), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(mergeMaps(old, now)), byRank) {
		_, was := old[key]
		_, is := now[key]
		if old[key] != now[key] || was != is {
			f.compareField(key, old[key], now[key])
		}
	}
	if old, now := strings.Join(before.Front.Comments, " "), strings.Join(after.Front.Comments, " "); old != now {
		f.note(1, "Comments in the front matter: "+marked(old, now))
	}
}

func rankOfKey(key string) int {
	switch {
	case triggerKeys[key]:
		return 0
	case key == "model":
		return 1
	}
	return 2
}

func (f *File) compareField(key, old, now string) {
	before, after := f.sides()
	line := max(1, after.Front.Field(key).Line)
	readsKey := func(a model.Access) bool { return a.Key == key }
	isAccess := slices.ContainsFunc(before.Settings.Access, readsKey) || slices.ContainsFunc(after.Settings.Access, readsKey)
	title := code(cmp.Or(key, "(no key)"))
	if triggerKeys[key] {
		title = "Its trigger, " + title
	}
	switch {
	case isAccess && key != "tools" || isAccess && after.Front.Field(key).Type != model.MappingValue: // compared by what it means
	case key == "disable-model-invocation" && before.IsStartedOnlyByPeople() != after.IsStartedOnlyByPeople():
		if after.IsStartedOnlyByPeople() {
			f.tighten(line, "Only a person can start it now")
		} else {
			f.loosen(line, "The model may now start it by itself: "+code(key+": true")+" is gone")
		}
	case old == "":
		f.note(line, title+" is new: "+longCode(now))
	case now == "":
		f.note(line, title+" is gone. It was "+longCode(old))
	default:
		f.note(line, title+": "+marked(old, now))
	}
}

func (f *File) compareUnshown() {
	old, now := f.Before.Settings.Unshown, f.After.Settings.Unshown
	var keys []string
	for _, key := range slices.Sorted(maps.Keys(mergeMaps(old, now))) {
		if old[key] != now[key] {
			keys = append(keys, key)
		}
	}
	if keys != nil {
		f.note(1, "Other settings changed, whose values are never shown: "+codeList(keys))
	}
}

func mergeMaps[V any](a, b map[string]V) map[string]V {
	merged := map[string]V{}
	maps.Copy(merged, a)
	maps.Copy(merged, b)
	return merged
}
