package diff

import (
	"fmt"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/phrase"
	"btdoc/site/source"
)

// MaxSummary is the most that a comment on GitHub holds. It is counted here in bytes, which are never fewer.
const MaxSummary = 65_536

// Marker opens every summary, so that a workflow can find its own comment.
const Marker = "<!-- btdoc diff -->"

const (
	closingRoom     = 1000 // for the notes on what was left out
	looseningRoom   = 30_000
	linesForOneFile = 30
	// Past these, Mermaid draws too small to read, and at length refuses.
	mostMermaidNodes  = 80
	mostTopDownLeaves = 4
)

// Summary returns the changes as Markdown. Words come before pictures when not all of it fits.
func (r *Review) Summary(imageURL string) string {
	var b strings.Builder
	b.WriteString(Marker + "\n## Behavior changes\n\n")
	changes := 0
	var loosened, skipped []string
	for _, f := range r.Files {
		changes += len(f.Changes)
		if f.Status == "renamed" {
			changes++
		}
		for _, line := range f.loosens {
			loosened = append(loosened, code(f.Path)+": "+line)
		}
	}
	for _, d := range r.Skipped {
		skipped = append(skipped, code(d.Path)+": "+code(d.Findings[0].Message))
	}
	switch {
	case len(r.Files) > 0:
		fmt.Fprintf(&b, "%s in %s.\n", phrase.Count(changes, "change"), phrase.Count(len(r.Files), "file"))
	case skipped == nil:
		b.WriteString("No changes to any behavior tree or outline.\n")
	}
	if loosened != nil {
		b.WriteString("\n### ⚠️ Loosens control\n\n" + list(loosened, len(loosened), looseningRoom))
	}
	if skipped != nil {
		b.WriteString("\n### Changed, but could not be compared\n\n" + list(skipped, linesForOneFile, looseningRoom/10))
	}
	room := MaxSummary - closingRoom - b.Len()
	var sections []string
	for _, f := range r.Files {
		section := f.section(room / (len(r.Files) - len(sections)))
		if len(section) > room {
			break
		}
		sections, room = append(sections, section), room-len(section)
	}
	undrawn := 0
	for i, section := range sections {
		b.WriteString(section)
		if picture := r.Files[i].picture(imageURL); picture != "" && len(picture) <= room {
			b.WriteString(picture)
			room -= len(picture)
		} else if len(r.Files[i].Changes) > 0 {
			undrawn++
		}
	}
	if undrawn > 0 {
		fmt.Fprintf(&b, "\nToo large to show here: %s. Each is an SVG beside this summary.\n", phrase.Count(undrawn, "diagram"))
	}
	if rest := len(r.Files) - len(sections); rest > 0 {
		fmt.Fprintf(&b, "\nNo room here for %s. `changes.json` lists them all.\n", phrase.Count(rest, "more file"))
	}
	return b.String()
}

// list returns up to most lines as a list of about room bytes, and counts the rest.
func list(lines []string, most, room int) string {
	var b strings.Builder
	for i, line := range lines {
		if i == most || b.Len()+len(line) > room {
			fmt.Fprintf(&b, "- … and %d more\n", len(lines)-i)
			break
		}
		b.WriteString("- " + line + "\n")
	}
	return b.String()
}

func (f *File) section(room int) string {
	heading := "\n### " + code(f.Path)
	switch f.Status {
	case "renamed":
		heading += " (renamed from " + code(f.Before.Path) + ")"
	case "added", "removed":
		heading += " (" + f.Status + ")"
	}
	if len(f.Changes) == 0 {
		return heading + "\n\nIts tree is the same.\n"
	}
	return heading + "\n\n" + list(f.inWords(), linesForOneFile, max(room-len(heading), 600))
}

var imageURLEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "\n", "%0A", "\r", "%0D")

func (f *File) picture(imageURL string) string {
	if len(f.Changes) == 0 {
		return ""
	}
	if imageURL != "" {
		prefix, query, hasQuery := strings.Cut(imageURL, "?")
		address := strings.TrimSuffix(prefix, "/") + "/" + source.EscapePath(f.svg)
		if hasQuery {
			address += "?" + query
		}
		return "\n![The changes as a diagram](" + imageURLEscapes.Replace(address) + ")\n"
	}
	drawn, nodes, leaves := f.Diagram(diagram.NoLinks{}), 0, 0
	drawn.Walk(func(n, _ *render.Node) {
		nodes++
		if len(n.Children) == 0 {
			leaves++
		}
	})
	if nodes > mostMermaidNodes {
		return ""
	}
	return "\n```mermaid\n" + drawn.Mermaid(leaves > mostTopDownLeaves) + "```\n"
}
