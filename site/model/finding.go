package model

import (
	"cmp"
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

// A FindingRule is a kind of finding.
type FindingRule struct {
	Code     string
	Severity Severity
	Summary  string
}

// FindingRules lists every rule.
var FindingRules []*FindingRule

func rule(code string, severity Severity, summary string) *FindingRule {
	FindingRules = append(FindingRules, &FindingRule{code, severity, summary})
	return FindingRules[len(FindingRules)-1]
}

// The rules.
var (
	UnknownKeyword    = rule("unknown-keyword", Error, "Bold text and a colon, but none of the eleven keywords")
	RetryCount        = rule("retry-count", Error, "A Retry without a whole number of 1 or more")
	DecoratorChildren = rule("decorator-children", Error, "A hexagon without exactly one child")
	LeafChildren      = rule("leaf-children", Error, "A leaf with children")
	NoCondition       = rule("no-condition", Error, "A Repeat until or Only while without a condition")
	BrokenDelegate    = rule("broken-delegate", Error, "A Delegate that links to a missing or unpublished file")
	Unreadable        = rule("unreadable", Error, "A file that cannot be read as text")
	Limit             = rule("limit", Error, "A file past one of btdoc's limits")
	NoKeyword         = rule("no-keyword", Warning, "An item without a keyword")
	EmptyComposite    = rule("empty-composite", Warning, "A squircle without children")
	EmptyLabel        = rule("empty-label", Warning, "A node without a label")
	SeveralRoots      = rule("several-roots", Warning, "A tree with more than one root")
	DetachedItems     = rule("detached-items", Warning, "Keyword items cut off from the tree")
	SecondTree        = rule("second-tree", Warning, "A second behavior tree in one file")
	DelegateCycle     = rule("delegate-cycle", Warning, "Files that delegate in a circle")
	StalePosition     = rule("stale-position", Warning, "A position for a node that does not exist")
	BadPosition       = rule("bad-position", Warning, "A position that is not two numbers within ±100,000")
	MissingBody       = rule("missing-body", Warning, "An .adp file without its Markdown")
	BadFrontMatter    = rule("front-matter", Warning, "Front matter that cannot be read")
	SkillMetadata     = rule("skill-metadata", Warning, "A skill that breaks the Agent Skills rules")
	BrokenLink        = rule("broken-link", Warning, "A local link to nothing")
	MissingHeading    = rule("missing-heading", Warning, "A link to a heading that the file does not have")
	NestedFence       = rule("nested-fence", Warning, "A code fence inside another, which turns later text into code")
	FileName          = rule("file-name", Warning, "An instruction file whose name is in the wrong case")
	UnboundedLoop     = rule("unbounded-loop", Advice, "A Repeat until with no limit")
	NoEvidence        = rule("no-evidence", Advice, "A retried Do with no note on what counts as done")
	UnreadKeyword     = rule("unread-keyword", Advice, "A keyword that is not read as a node")
	CheckActs         = rule("check-acts", Advice, "A Check that acts")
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
