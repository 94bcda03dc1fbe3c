package diff

import (
	"fmt"
	"slices"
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

// In bytes.
const (
	closingRoom    = 1000 // for the notes on what was left out
	looseningRoom  = 25_000
	uncomparedRoom = 5000
	leastRoom      = 400 // for one file
	// Mermaid refuses more than 50,000 characters.
	longestMermaid = 40_000
)

const (
	// So many lines of a file, and of a list of files, stand unfolded.
	shownHeadlines, shownEdits, shownListed = 6, 3, 15
	// Past these, Mermaid draws too small to read.
	mostMermaidNodes  = 80
	mostTopDownLeaves = 4
)

// Summary returns the changes as Markdown: what matters first, and the rest folded.
// When not all of it fits, names come before words, and words before pictures.
func (r *Review) Summary(imageURL string) string {
	opening := Marker + "\n## Behavior changes\n\n" + r.firstLine() + "\n" + r.looseningsInWords()
	closing := r.uncomparedInWords()
	room := MaxSummary - closingRoom - len(opening) - len(closing)
	files := slices.Clone(r.Files)
	slices.SortStableFunc(files, func(a, b *File) int { return min(len(b.Loosens), 1) - min(len(a.Loosens), 1) })
	accounts := fitAccounts(files, room)
	for _, a := range accounts {
		room -= len(a.above) + len(a.below)
	}
	var b strings.Builder
	b.WriteString(opening)
	undrawn := 0
	for i, a := range accounts {
		picture := files[i].picture(imageURL)
		if files[i].isWorthDrawing() && (picture == "" || len(picture) > room) {
			picture = ""
			undrawn++
		}
		room -= len(picture)
		if strings.HasPrefix(picture, "\n<details>") {
			b.WriteString(a.above + a.below + picture)
		} else {
			b.WriteString(a.above + picture + a.below)
		}
	}
	b.WriteString(closing)
	if undrawn > 0 {
		fmt.Fprintf(&b, "\nToo large to show here: %s. Each is an SVG beside this summary.\n", phrase.Count(undrawn, "diagram"))
	}
	if rest := len(files) - len(accounts); rest > 0 {
		fmt.Fprintf(&b, "\nNo room here for %s. `changes.json` lists them all.\n", phrase.Count(rest, "more file"))
	}
	return b.String()
}

func (r *Review) firstLine() string {
	changed := phrase.Count(r.Size(), "file") + " changed"
	switch count := r.Loosenings(); {
	case r.Size() == 0:
		return "No changes to what agents are told or allowed."
	case count == 0:
		return changed + ". btdoc found nothing that loosens control."
	case count == 1:
		return changed + ", and **1 change loosens control**."
	default:
		return fmt.Sprintf("%s, and **%d changes loosen control**.", changed, count)
	}
}

func (r *Review) looseningsInWords() string {
	var lines []string
	for _, f := range r.Files {
		for _, note := range f.Loosens {
			place := f.Path
			if f.After != nil {
				place = fmt.Sprintf("%s:%d", f.Path, note.Line)
			}
			lines = append(lines, longCode(place)+": "+note.Text)
		}
	}
	if lines == nil {
		return ""
	}
	return "\n### ⚠️ Loosens control\n\n" + foldedList(lines, shownListed, looseningRoom)
}

func (r *Review) uncomparedInWords() string {
	var lines []string
	for _, u := range r.Uncompared {
		line := longCode(u.Path) + statusInWords(u.Status)
		if u.Fault != "" {
			line += ": " + code(u.Fault)
		} else if u.About != "" {
			line += ": " + u.About
		}
		lines = append(lines, line)
	}
	if lines == nil {
		return ""
	}
	return "\n### Changed, but not compared\n\n" + foldedList(lines, shownListed, uncomparedRoom)
}

func statusInWords(status Status) string {
	if status == FileModified {
		return ""
	}
	return " (" + string(status) + ")"
}

// An account is one file's part of the summary, on each side of its picture.
type account struct{ above, below string }

// fitAccounts shares the room out. What a short account leaves over goes to the long ones.
func fitAccounts(files []*File, room int) []account {
	files = files[:min(len(files), room/leastRoom)]
	accounts := make([]account, len(files))
	size := func(a account) int { return len(a.above) + len(a.below) }
	var order []int
	for i, f := range files {
		accounts[i], order = f.account(room), append(order, i)
	}
	slices.SortStableFunc(order, func(i, j int) int { return size(accounts[i]) - size(accounts[j]) })
	left := room
	for done, i := range order {
		if share := left / (len(order) - done); size(accounts[i]) > share {
			accounts[i] = files[i].account(share)
		}
		left -= size(accounts[i])
	}
	for left < 0 { // headings alone can pass their share
		left += size(accounts[len(accounts)-1])
		accounts = accounts[:len(accounts)-1]
	}
	return accounts
}

func (f *File) account(room int) account {
	heading := "\n### " + longCode(f.Path) + statusInWords(f.Status)
	if f.Status == FileRenamed {
		heading = "\n### " + longCode(f.Path) + " (renamed from " + longCode(f.Before.Path) + ")"
	}
	heading += "\n\n"
	headlines, sections := f.headlines(), f.editsInWords()
	if len(headlines)+len(sections) == 0 {
		if len(f.Loosens) > 0 {
			return account{}
		}
		return account{above: heading + "Nothing in it changed.\n"}
	}
	room -= len(heading)
	above := heading + foldedList(headlines, shownHeadlines, room*2/3)
	return account{above, textInWords(sections, room-len(above)+len(heading))}
}

// textInWords shows a few edits as they are, and folds more under the names of their sections.
func textInWords(sections []editedSection, room int) string {
	const mostNamed = 4
	var lines, titles []string
	count, isNamed := 0, map[string]bool{"": true}
	for _, s := range sections {
		count += len(s.lines)
		if !isNamed[s.title] {
			titles, isNamed[s.title] = append(titles, s.title), true
		}
	}
	for _, s := range sections {
		switch {
		case s.title == "":
			lines = append(lines, s.lines...)
		case len(s.lines) == 1:
			lines = append(lines, "In "+code(s.title)+": "+s.lines[0])
		default:
			lines = append(lines, "In "+code(s.title)+":")
			for _, line := range s.lines {
				lines = append(lines, nested+line)
			}
		}
	}
	if count <= shownEdits {
		return list(lines, room)
	}
	title := "- " + phrase.Count(count, "change") + " to the text"
	if len(titles) > 0 {
		title += ", in " + someOf(titles, mostNamed)
	}
	return title + "\n" + fold("The changes to the text", list(lines, room-len(title)-foldRoom))
}

// nested starts a line that is an item within the item before.
const nested = "\t"

// list returns lines as a list of about room bytes, and counts the rest.
func list(lines []string, room int) string {
	const countRoom = 24
	var b strings.Builder
	for i, line := range lines {
		if b.Len()+len(line) > room-countRoom {
			fmt.Fprintf(&b, "- … and %d more\n", len(lines)-i)
			break
		}
		if inner, isNested := strings.CutPrefix(line, nested); isNested {
			b.WriteString("  - " + inner + "\n")
		} else {
			b.WriteString("- " + line + "\n")
		}
	}
	return b.String()
}

// foldedList folds the lines after the first few.
func foldedList(lines []string, shown, room int) string {
	if len(lines) <= shown+2 {
		return list(lines, room)
	}
	first := list(lines[:shown], room)
	return first + fold(fmt.Sprintf("%d more", len(lines)-shown), list(lines[shown:], room-len(first)-foldRoom))
}

const foldRoom = 90

// fold takes a title that holds none of the user's text.
func fold(title, content string) string {
	return "\n<details><summary>" + title + "</summary>\n\n" + content + "\n</details>\n\n"
}

// isWorthDrawing leaves out the picture of a file that is only gone, and of an outline in which only the steps' text changed.
func (f *File) isWorthDrawing() bool {
	if f.After == nil {
		return false
	}
	return slices.ContainsFunc(f.Changes, func(c Change) bool {
		return c.What != Changed || f.After.Tree.IsWritten() || c.Before.Label != c.After.Label || c.Before.DrawnAs() != c.After.DrawnAs()
	})
}

// picture returns the diagram of the change, or "". It is folded unless it shows a written tree or a lost control.
func (f *File) picture(imageURL string) string {
	if !f.isWorthDrawing() {
		return ""
	}
	picture := f.mermaid()
	if imageURL != "" {
		picture = f.image(imageURL)
	}
	losesControl := func(c Change) bool {
		return c.What == Removed && c.Before.Control != nil || c.What == Changed && lostControl(c.Before, c.After)
	}
	isShown := f.After.Tree.IsWritten() && f.Before != nil || len(f.Loosens) > 0 && slices.ContainsFunc(f.Changes, losesControl)
	if picture == "" || isShown {
		return picture
	}
	return fold("The diagram", strings.TrimPrefix(picture, "\n"))
}

var imageURLEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "\n", "%0A", "\r", "%0D")

func (f *File) image(imageURL string) string {
	prefix, query, hasQuery := strings.Cut(imageURL, "?")
	address := strings.TrimSuffix(prefix, "/") + "/" + source.EscapePath(f.svg)
	if hasQuery {
		address += "?" + query
	}
	return "\n![The changes as a diagram](" + imageURLEscapes.Replace(address) + ")\n\n"
}

func (f *File) mermaid() string {
	drawn, nodes, leaves := f.Diagram(diagram.NoLinks{}), 0, 0
	drawn.Walk(func(n, _ *render.Node) {
		nodes++
		if len(n.Children) == 0 {
			leaves++
		}
	})
	text := drawn.Mermaid(leaves > mostTopDownLeaves)
	if nodes > mostMermaidNodes || len(text) > longestMermaid {
		return ""
	}
	return "\n```mermaid\n" + text + "```\n\n"
}
