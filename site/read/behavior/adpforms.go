package behavior

import (
	"strings"

	"btdoc/site/model"
)

// This file knows the forms that the ADP editor reads otherwise than btdoc. btdoc introduces none of them.

// hiddenBullet returns the index of the first line that has a bullet, among lines that hold no node, or -1.
// Such a bullet is in a fence or a comment, and the ADP editor takes it for a node.
func hiddenBullet(lines []string) int {
	for i, line := range lines {
		if it, ok := readItem(line); ok && strings.ContainsAny(it.marker, markdownBullets) && it.gap != "" {
			return i
		}
	}
	return -1
}

// plainHeading drops the colon and the bold from a Behavior heading.
func plainHeading(line string) string {
	title, comment, hasComment := strings.Cut(line, "<!--")
	title = strings.NewReplacer(":", "", "：", "", "*", "", "_", "").Replace(title)
	if hasComment {
		return title + "<!--" + comment
	}
	return title
}

func (it item) isBold() bool { return len(it.open) >= len("**") }

// LintForADP advises about the first place where the file has each of those forms.
func (l *List) LintForADP(lines []string) (found []model.Finding) {
	isReported := map[string]bool{}
	report := func(line int, message, fix string) {
		if !isReported[message] {
			found, isReported[message] = append(found, model.ADPForm.At(line, "the ADP editor "+message, fix)), true
		}
	}
	if heading := lines[l.headingLine-1]; plainHeading(heading) != heading {
		report(l.headingLine, "finds no tree under a heading with a colon or bold", "Write the heading as the one word Behavior.")
	}
	next := l.First // the first line that has not been looked at
	lookUpTo := func(line int) {
		if at := hiddenBullet(lines[next-1 : max(next, line)-1]); at >= 0 {
			report(next+at, "takes this bullet in a fence or a comment for a node", "Move the block below the tree, and link to it.")
		}
		next = line + 1
	}
	for n := range l.All() {
		lookUpTo(n.Line)
		it := l.items[n]
		if !strings.ContainsAny(it.marker, markdownBullets) {
			report(n.Line, "reads only the items that start with a Markdown bullet", "Start each item with a dash.")
		}
		if it.kind != nil && !it.isBold() {
			report(n.Line, "knows a keyword only in bold", "Write it as **"+n.Keyword+":**.")
		}
	}
	lookUpTo(l.Last + 1)
	return found
}
