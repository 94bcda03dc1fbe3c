package pages

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/run"
)

// A cardGroup is the cards under one heading.
type cardGroup struct {
	Name  string
	Cards []card
	// More counts the files that have no card.
	More int
}

// A card stands for a file, a listing or a sheet of the map.
type card struct {
	Title, Href, Text, Detail string
	// Holds is a line in bold, such as the commands of a plugin.
	Holds string
	// Steps are the first of a file's run, and Facts what that run waits for and does.
	Steps, Facts []entry
	Picture      *render.Drawing
}

func (s *Site) sectionCards(from string, own section) cardGroup {
	const mostCards = 2 * mostPages
	pages := own.pages[:min(len(own.pages), mostCards)]
	group := cardGroup{Name: own.title, More: len(own.pages) - len(pages)}
	listings := slices.Clone(own.listings)
	if !own.isAuthors {
		pages = byReach(pages)
		slices.SortStableFunc(listings, func(a, b *listing) int { return a.lacksSkills() - b.lacksSkills() })
	}
	for _, l := range listings {
		group.Cards = append(group.Cards, listingCard(from, l))
	}
	for _, p := range pages {
		group.Cards = append(group.Cards, fileCard(from, p))
	}
	return group
}

// lacksSkills is 1 for a plugin that has nothing for a person to start, and otherwise 0.
func (l *listing) lacksSkills() int {
	if l.plugin != nil && l.callable() == 0 {
		return 1
	}
	return 0
}

// byReach puts the files first whose runs enter the most others, since work starts there.
func byReach(pages []*page) []*page {
	sorted := slices.Clone(pages)
	slices.SortStableFunc(sorted, func(a, b *page) int { return b.reach() - a.reach() })
	return sorted
}

// reach counts the other skills, agents and commands that a skill's or a command's run enters.
func (p *page) reach() (count int) {
	if p.run == nil || !p.Type.CanBeCalled() {
		return 0
	}
	for _, v := range p.run.Visits[1:] {
		if v.Type.CanBeCalled() {
			count++
		}
	}
	return count
}

func fileCard(from string, p *page) card {
	c := card{Title: p.Title, Href: relative(from, p.url), Text: summaryOf(p.Document), Detail: p.Path}
	if p.Type.CanBeCalled() {
		c.Title = diagram.Called(p.Document)
	}
	if p.IsConfig {
		c.Holds = inWords(p.Document)
	} else if p.Diagram() == "graph" {
		c.Holds = phrase.Count(len(p.Graphs), "flowchart")
	}
	if c.Detail == c.Title {
		c.Detail = ""
	}
	if p.run != nil && len(p.run.Visits) > 1 {
		c.Detail = strings.TrimSuffix("Runs through "+phrase.Count(len(p.run.Visits), "file")+" · "+c.Detail, " · ")
	}
	c.Steps, c.Facts = firstSteps(p), cardFacts(p)
	return c
}

// firstSteps lists the start of a file's own steps, or of those that it points to.
func firstSteps(p *page) (steps []entry) {
	const mostSteps, longestStep = 3, 60
	tree := p.OwnTree
	if tree == nil && p.run != nil {
		tree = p.run.FirstSteps()
	}
	if tree == nil || len(tree.Roots) == 0 || tree.IsFragment {
		return nil
	}
	root := tree.Roots[0]
	for len(root.Children) == 1 && len(root.Children[0].Children) > 0 {
		root = root.Children[0]
	}
	class := ""
	if root.Kind.Alternatives || root.Kind == model.Parallel || len(root.Children) > 0 && root.Children[0].IsMode {
		class = "unordered"
	}
	for _, n := range root.Children[:min(len(root.Children), mostSteps)] {
		steps = append(steps, entry{Text: phrase.Shorten(cmp.Or(n.Label, n.Keyword), longestStep), Class: class})
	}
	if more := len(root.Children) - mostSteps; more > 0 {
		steps = append(steps, entry{Text: "and " + strconv.Itoa(more) + " more", Class: "rest"})
	}
	return steps
}

// cardFacts says what a file's whole run waits for and changes.
func cardFacts(p *page) (facts []entry) {
	counts := map[*model.Kind]int{}
	waits, effects := p.Waits(), run.OwnEffects(p.Document)
	if p.run != nil {
		waits, effects = nil, p.run.Effects
		for _, wait := range p.run.Waits {
			waits = append(waits, wait.Control)
		}
	}
	for _, wait := range waits {
		counts[wait.Kind]++
	}
	for _, e := range effects {
		counts[e.Kind.Kind]++
	}
	add := func(kind *model.Kind, text string) {
		facts = append(facts, entry{Text: text, Class: string(diagram.Looks[kind].Role) + " glyph-" + kind.Name})
	}
	for _, kind := range []*model.Kind{model.Approval, model.Ask} {
		if counts[kind] > 0 {
			add(kind, phrase.Count(counts[kind], strings.ToLower(waitKeywords[kind])))
		}
	}
	for _, kind := range model.EffectKinds {
		if counts[kind.Kind] > 0 {
			add(kind.Kind, strings.ToLower(kind.Keyword))
		}
	}
	return facts
}

func listingCard(from string, l *listing) card {
	c := card{Title: l.name, Href: relative(from, l.url), Detail: l.summary()}
	c.Text = firstNames(l.foremost(), (*page).listedName)
	if l.plugin != nil && l.plugin.Description != "" {
		c.Text = phrase.Shorten(l.plugin.Description, longestSummary)
	}
	return c
}

// foremost returns the pages that stand first in a listing, or in the first listing within it.
func (l *listing) foremost() []*page {
	for _, own := range l.sections {
		if own.pages != nil {
			return own.pages
		}
		if own.listings != nil {
			return own.listings[0].foremost()
		}
	}
	return nil
}

// firstNames is the text of a card that stands for several files.
func firstNames[File any](files []File, nameOf func(File) string) string {
	const mostNames, longestText = 6, 110
	var names []string
	for _, file := range files[:min(len(files), mostNames)] {
		names = append(names, nameOf(file))
	}
	return phrase.Shorten(strings.Join(names, ", "), longestText)
}

const longestSummary = 200

// summaryOf returns the start of a file's description, else of its first paragraph, else what it imports or configures.
func summaryOf(d *model.Document) string {
	if d.IsConfig {
		return phrase.Shorten(settingsInWords(d.Settings), longestSummary)
	}
	summary := cmp.Or(phrase.OneLine(d.Description), d.Opening())
	var imported []string
	for _, link := range d.Links {
		if link.How == model.Imports {
			imported = append(imported, link.To.Title)
		}
	}
	if summary == "" && imported != nil {
		summary = "Imports " + strings.Join(imported, ", ") + "."
	}
	return phrase.Shorten(summary, longestSummary)
}

// A cardItem is a card as its template sees it.
type cardItem struct {
	Picture, Steps, Facts            fill
	Title, Href, Holds, Text, Detail string
}

var cardTemplate = cachedTemplate[cardItem]{name: "card"}

// Cards writes cards into the page.
func (f *frame) Cards(cards []card) (string, error) {
	for _, c := range cards {
		item := cardItem{Title: c.Title, Href: c.Href, Holds: c.Holds, Text: c.Text, Detail: c.Detail}
		item.Steps, item.Facts = f.entriesFill(c.Steps), f.entriesFill(c.Facts)
		if c.Picture != nil {
			item.Picture = func() error {
				c.Picture.WriteThumbnail(f.page)
				return nil
			}
		}
		if err := cardTemplate.write(f.page, &item); err != nil {
			return "", err
		}
	}
	return "", nil
}
