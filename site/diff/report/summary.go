package report

import (
	"fmt"
	"slices"
	"strings"

	"btdoc/site/diff/judge"
	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// MaxSummary is the most that a comment on GitHub holds. It is counted here in bytes, which are never fewer.
const MaxSummary = 65_536

// Marker opens every summary, so that a workflow can find its own comment.
const Marker = "<!-- btdoc diff -->"

// In bytes.
const (
	closingRoom    = 1000 // for the notes on what was left out
	looseningRoom  = 25_000
	unjudgedRoom   = 10_000
	uncomparedRoom = 5000
	stillNamedRoom = 5000
	leastRoom      = 400 // for one file
	// The files share allTextRoom for the changes to their text. Past its share, a file's longest sections are only counted.
	allTextRoom, leastTextRoom, mostTextRoom = 4000, 500, 2500
)

// shownListed is how many lines of a list stand unfolded.
const shownListed = 10

// Summary returns the changes as Markdown: what matters first, and the rest folded.
// When not all of it fits, names come before words, and words before pictures.
func (r *Report) Summary(imageURL string) string {
	opening := Marker + "\n## Behavior changes\n\n" + r.opening()
	closing := r.uncomparedInWords()
	room := MaxSummary - closingRoom - len(opening) - len(closing)
	files := slices.Clone(r.Files)
	slices.SortStableFunc(files, func(a, b *File) int { return min(len(b.Loosenings()), 1) - min(len(a.Loosenings()), 1) })
	accounts := fitAccounts(files, room)
	pictures := gallery{imageURL: imageURL, room: room, foldedRoom: foldedPictureRoom}
	for _, a := range accounts {
		pictures.room -= a.size()
	}
	var b strings.Builder
	b.WriteString(opening)
	if len(accounts) > 0 {
		b.WriteString("\n### By file\n")
	}
	for i, a := range accounts {
		b.WriteString(a.with(pictures.pictures(files[i])))
	}
	b.WriteString(closing)
	if pictures.undrawn > 0 {
		fmt.Fprintf(&b, "\nLeft out for length: %s. Each is an SVG beside this summary.\n", phrase.Count(pictures.undrawn, "diagram"))
	}
	if rest := len(files) - len(accounts); rest > 0 {
		fmt.Fprintf(&b, "\nNo room here for %s. `changes.json` lists them all.\n", phrase.Count(rest, "more file"))
	}
	return b.String()
}

// opening counts the changes, and lists those that a reviewer must look at.
func (r *Report) opening() string {
	loosenings, unjudged := r.Of(Loosening...), r.Of(NotJudged)
	text := firstLine(r.Size(), len(loosenings), len(unjudged)) + "\n"
	if loosenings != nil {
		text += "\n### ⚠️ Loosens control\n\n" + foldedList(withPlaces(loosenings), shownListed, looseningRoom)
	}
	if unjudged != nil {
		text += "\n### ❔ Could not be judged\n\nThese may change what agents can do, in ways that btdoc does not know.\n\n" +
			foldedList(withPlaces(unjudged), shownListed, unjudgedRoom)
	}
	if lines := r.stillNamedInWords(); lines != nil {
		text += "\n### 🔗 Gone, but still named\n\n" + foldedList(lines, shownListed, stillNamedRoom)
	}
	return text
}

// stillNamedInWords has a line for each place that hands work to a file, or imports one, that is no longer there.
func (r *Report) stillNamedInWords() (lines []string) {
	for _, f := range r.Files {
		for _, use := range f.StillNamed {
			lines = append(lines, withPlaces([]judge.Placed{{Path: use.Path, Verdict: f.stillNamed(use)}})...)
		}
	}
	return lines
}

func (f *File) stillNamed(use judge.Use) Verdict {
	s := Say("Still hands work to {}", Text(use.Name))
	if use.How == model.Imports {
		s = Say("Still imports {}", Text(use.Name))
	}
	if f.Status == match.FileRenamed {
		s = s.Then(", but {} is renamed to {}", Passage(f.Before.Path), Passage(f.Path))
	} else {
		s = s.Then(", but {} is removed", Passage(f.Path))
	}
	return Verdict{Sort: Other, Line: use.Line, Statement: s}
}

func firstLine(files, loosenings, unjudged int) string {
	changed := phrase.Count(files, "file") + " changed"
	verb := map[bool]string{true: " loosens", false: " loosen"}[loosenings == 1]
	loosens := "**" + phrase.Count(loosenings, "change") + verb + " control**"
	unknown := "**" + phrase.Count(unjudged, "change") + " could not be judged**"
	switch {
	case files == 0:
		return "No changes to what agents are told or allowed."
	case loosenings > 0 && unjudged > 0:
		return changed + ". " + loosens + ", and " + unknown + "."
	case loosenings > 0:
		return changed + ", and " + loosens + "."
	case unjudged > 0:
		return changed + ", and " + unknown + "."
	}
	return changed + ". btdoc found nothing that loosens control."
}

func withPlaces(notes []judge.Placed) (lines []string) {
	for _, note := range notes {
		place := note.Path
		if note.Line > 0 {
			place = fmt.Sprintf("%s:%d", note.Path, note.Line)
		}
		lines = append(lines, Markdown(Say("{}: {}", Passage(place), note.Statement)))
	}
	return lines
}

func (r *Report) uncomparedInWords() string {
	var lines []string
	for _, u := range r.Uncompared {
		if u.IsUnjudged {
			continue
		}
		line := markdown.render(Passage(u.Path)) + statusInWords(u.Status)
		if u.About != nil {
			line += ": " + Markdown(u.About)
		}
		lines = append(lines, line)
	}
	if lines == nil {
		return ""
	}
	return "\n### Changed, but not compared\n\n" + foldedList(lines, shownListed, uncomparedRoom)
}

func statusInWords(status match.Status) string {
	if status == match.FileModified {
		return ""
	}
	return " (" + string(status) + ")"
}

// An account is one file's part of the summary: its line, and the list that is folded beneath it.
type account struct{ line, detail string }

func (a account) size() int { return len(a.with("", "")) }

// with returns the account with its pictures.
func (a account) with(openPicture, foldedPictures string) string {
	text := "\n" + a.line + "\n" + openPicture
	if detail := strings.TrimPrefix(a.detail+foldedPictures, "\n"); detail != "" {
		text += fold("Details", detail)
	}
	return text
}

// fitAccounts shares the room out. What a short account leaves over goes to the long ones.
func fitAccounts(files []*File, room int) []account {
	files = files[:min(len(files), room/leastRoom)]
	textRoom := min(mostTextRoom, max(leastTextRoom, allTextRoom/max(1, len(files))))
	accounts := make([]account, len(files))
	var order []int
	for i, f := range files {
		accounts[i], order = f.account(room, textRoom), append(order, i)
	}
	slices.SortStableFunc(order, func(i, j int) int { return accounts[i].size() - accounts[j].size() })
	left := room
	for done, i := range order {
		if share := left / (len(order) - done); accounts[i].size() > share {
			accounts[i] = files[i].account(share, textRoom)
		}
		left -= accounts[i].size()
	}
	for left < 0 { // the lines alone can pass their share
		left += accounts[len(accounts)-1].size()
		accounts = accounts[:len(accounts)-1]
	}
	return accounts
}

func (f *File) account(room, textRoom int) account {
	status := Say(Words(statusInWords(f.Status)))
	if f.Status == match.FileRenamed {
		status = Say(" (renamed from {})", Passage(f.Before.Path))
	}
	line := Markdown(Say("{}{}: {}", Passage(f.Path), status, f.Behavior()))
	lines := slices.Concat(inMarkdown(f.headlines()), f.editsInBrief(textRoom))
	if isSaidInLine := len(lines) == 1 && strings.Contains(line, lines[0]); isSaidInLine {
		lines = nil
	}
	return account{line, list(lines, room-len(line)-foldRoom)}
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
	return "\n<details><summary>" + title + "</summary>\n\n" + content + "\n</details>\n"
}
