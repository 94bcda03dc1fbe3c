package lexicon_test

import (
	"fmt"
	"slices"
	"testing"

	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

const inGerman = `-- .claude/agents/code-tester.md --
---
name: code-tester
description: Testet.
---
Teste.
-- .claude/skills/liefern/SKILL.md --
---
name: liefern
description: Liefert.
---
## Stufe 1: Prüfen

Übergib die Arbeit an den Agenten code-tester.

Wenn die Tests fehlschlagen, stoppe.

## Stufe 2: Liefern

Warte auf die Freigabe.

Pushe die Änderungen.

## Stufe 3: Aufräumen

Gehe zu Stufe 7.
`

func TestALanguageIsOneFile(t *testing.T) {
	files, err := source.Folder(sitetest.Folder(t, inGerman))
	sitetest.Must(t, err)
	r, err := repo.Open(files, repo.Options{})
	sitetest.Must(t, err)
	r.Scan()
	skill := r.Documents[slices.IndexFunc(r.Documents, func(d *model.Document) bool { return d.Type == model.Skill })]

	var got []string
	for _, c := range skill.Controls {
		got = append(got, fmt.Sprint(c.Kind.Name, " at ", c.Line))
	}
	for _, e := range skill.Effects {
		got = append(got, fmt.Sprint("effect at ", e.Line, ", pushes: ", e.Deeds == model.Pushing, ", approved: ", e.Gate != nil))
	}
	for _, f := range r.Findings() {
		got = append(got, f.Message)
	}
	want := []string{
		"delegate at 7", "check at 9", "approval at 13", "effect at 15, pushes: true, approved: true",
		"this line refers to “Stufe 7”, which the file does not have",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !skill.Procedure.IsInferred() || len(skill.Procedure.Roots[0].Children) != 3 {
		t.Error("the three steps are not found")
	}
}
