package read_test

import (
	"testing"

	"btdoc/site/read"
	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func TestAFileIsDeprecatedOnlyIfItSaysSoOfItself(t *testing.T) {
	for _, c := range []struct {
		folder, text string
		want         bool
	}{
		{"skills", "---\ndeprecated: true\n---\nSow.", true},
		{"skills", "---\nmetadata:\n  status: Obsolete\n---\nSow.", true},
		{"skills", "---\ndescription: Superseded by dig.\n---\nSow.", true},
		{"skills", "# Sow (deprecated)\n\nSow.", true},
		{"skills", "# Sow\n\n> This skill is deprecated.", true},
		{"skills/_deprecated", "Sow.", true},
		{"skills", "---\ndeprecated: false\nstatus: stable\n---\nSow.", false},
		{"skills", "# Deprecated APIs\n\nReplace deprecated calls.", false},
		{"skills", "# Sow\n\nSow.\n\n## The old flag\n\nThis flag is deprecated.", false},
		{"find-deprecated", "Sow.", false},
	} {
		name := c.folder + "/sow/SKILL.md"
		files, err := source.Folder(sitetest.Folder(t, "-- "+name+" --\n"+c.text))
		sitetest.Must(t, err)
		r, err := repo.Open(files, repo.Options{})
		sitetest.Must(t, err)
		r.Scan()
		if got := read.IsDeprecated(r.Page(name)); got != c.want {
			t.Errorf("%s with %q is deprecated: %v", name, c.text, got)
		}
	}
}
