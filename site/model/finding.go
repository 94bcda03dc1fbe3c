package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

// A Severity says how much a finding matters.
type Severity string

// The severities. Advice never fails a run.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Advice  Severity = "advice"
)

// A Finding is one fault in a user's file. Line and Column count from 1.
// Findings are values: a Go error means that btdoc itself failed, or refused.
type Finding struct {
	Path     string   `json:"path"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix"`
	// Node is the id of the tree node concerned, if any.
	Node string `json:"node,omitempty"`
	// Subject is the path or name concerned, in quotation marks, if any. It is what is kept of a finding that is folded.
	Subject string `json:"-"`
	// Excerpt is the line's text.
	Excerpt string `json:"-"`
}

// At returns a finding at the start of a line. Whoever knows the file adds its path.
func (r *FindingRule) At(line int, message, fix string) Finding {
	return Finding{Line: line, Column: 1, Severity: r.Severity, Code: r.Code, Message: message, Fix: fix}
}

// In returns the finding with its file's path, and an excerpt from that file's lines.
func (f Finding) In(path string, lines []string) Finding {
	f.Path = path
	if f.Line <= len(lines) {
		f.Excerpt = lines[f.Line-1]
	}
	return f
}

// SortFindings orders findings by place.
func SortFindings(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// About returns the finding with its Subject.
func (f Finding) About(subject string) Finding {
	f.Subject = subject
	return f
}

// FoldFindings makes one of many findings with the same code in one file. They must be
// in order. Those about a tree's nodes stay apart, since each marks its node in the diagram.
func FoldFindings(findings []Finding) (folded []Finding) {
	const mostApart = 5
	type kind struct{ path, code string }
	alike := map[kind][]Finding{}
	for _, f := range findings {
		if f.Node == "" {
			alike[kind{f.Path, f.Code}] = append(alike[kind{f.Path, f.Code}], f)
		}
	}
	isFolded := map[kind]bool{}
	for _, f := range findings {
		switch own := (kind{f.Path, f.Code}); {
		case f.Node != "" || len(alike[own]) <= mostApart:
			folded = append(folded, f)
		case !isFolded[own]:
			isFolded[own] = true
			f.Message += "; " + listOthers(alike[own][1:])
			folded = append(folded, f)
		}
	}
	return folded
}

func listOthers(others []Finding) string {
	const mostNamed = 10
	var places []string
	for _, f := range others[:min(len(others), mostNamed)] {
		place := fmt.Sprintf("line %d", f.Line)
		if f.Subject != "" {
			place = f.Subject + " on " + place
		}
		places = append(places, place)
	}
	if len(others) > mostNamed {
		places = append(places, phrase.Count(len(others)-mostNamed, "other"))
	}
	return fmt.Sprintf("the file has %d more like it: %s", len(others), phrase.List(places))
}

// CountFindings returns how many findings have the given severity.
func CountFindings(findings []Finding, severity Severity) (n int) {
	for _, f := range findings {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

// FailsRun reports whether findings fail a run: errors do, and warnings when strict.
func FailsRun(findings []Finding, strict bool) bool {
	return CountFindings(findings, Error) > 0 || strict && CountFindings(findings, Warning) > 0
}

// TallyFindings counts findings in words, as in "1 error, 2 warnings".
func TallyFindings(findings []Finding) string {
	var parts []string
	nouns := map[Severity]string{Error: "error", Warning: "warning", Advice: "suggestion"}
	for _, severity := range []Severity{Error, Warning, Advice} {
		if n := CountFindings(findings, severity); n > 0 {
			parts = append(parts, phrase.Count(n, nouns[severity]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no findings")
}

// A Refusal is an error that is no failure of the tool: the reason why it will not do what was asked.
type Refusal string

func (r Refusal) Error() string { return string(r) }
