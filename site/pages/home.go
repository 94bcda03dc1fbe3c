package pages

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/phrase"
)

// This file has what only the front page shows.

type homeView struct {
	// Intro is the author's own introduction.
	Intro template.HTML
	// Flow is the main flow of work, or nil.
	Flow *graphFigure
	// Context leads in place of that in an application's repository. It may be nil.
	Context *contextFigure
	// Elsewhere says how many of a marketplace's plugins the site cannot show.
	Elsewhere string
}

const longestDescription = 500

func (s *Site) addHome(view *listingView) error {
	home := &homeView{}
	view.Home, view.Loads = home, s.loadViews(indexURL, s.repo.Loads)
	view.Summary = s.totals() + ": " + countsInWords(s.home.counts)
	if s.flow != nil {
		home.Flow = s.mapFigure(s.flow)
		home.Flow.Name = "The flow of work"
	}
	const manyStanding = 5 // context files and rules
	isApplication := s.flow == nil && !s.isMarketplace() && s.home.counts[model.Context]+s.home.counts[model.Rule] >= manyStanding
	if s.home.isMostlyContext() || isApplication {
		home.Context = s.contextFigure()
	}
	if count := s.repo.PluginsElsewhere(); count > 0 {
		home.Elsewhere = "Its marketplace also lists " + phrase.Count(count, "plugin") + " hosted elsewhere, which this site does not show."
	}
	if starts := s.bestStarts(); starts.Cards != nil {
		view.Groups = slices.Insert(view.Groups, 0, starts)
	}
	if s.intro != nil {
		var err error
		home.Intro, err = s.proseOf(s.intro, indexURL, s.Title)
		return err
	}
	view.Description = phrase.Shorten(s.repo.Description(), longestDescription)
	if plugins := s.repo.Plugins; len(plugins) == 1 {
		view.Installs = s.installs(plugins[0])
	}
	return nil
}

// proseOf returns a file for people as a part of the page at an address, without its title if that is the page's own.
func (s *Site) proseOf(d *model.Document, from, pageTitle string) (template.HTML, error) {
	unmarked := &links{site: s, page: &page{Document: d}, from: from, kindAt: map[string]*model.Kind{}}
	w := prose.NewWriter(unmarked, !s.NoHighlight)
	defer w.Close()
	body := d.Rendered.(*rendered).body
	var html template.HTML
	if !body.HasTitle || d.Sections[0].Text != pageTitle {
		html = w.Fill(body.Title)
	}
	html += w.Fill(body.Above)
	if tree := d.OwnTree; tree.IsWritten() { // which has no diagram here, and is no part of the body
		list := prose.Text(strings.Join(d.Lines[tree.First-1:tree.Last], "\n"))
		html += `<pre tabindex="0"><code>` + w.Fill(list) + "</code></pre>"
	}
	html += w.Fill(body.Below)
	return html, unmarked.err
}

// totals is what the terminal says too.
func (s *Site) totals() string {
	return phrase.Count(len(s.repo.Documents), "page") + " with " + phrase.Count(s.home.diagrams, "diagram")
}

// bestStarts gives a site whose front page lists no skill or command of its own a way in: those that set the most work going.
func (s *Site) bestStarts() cardGroup {
	const mostStarts = 6
	group := cardGroup{Name: "Where the longest runs start"}
	isStarted := func(p *page) bool {
		return p.Starters.Person && p.Type != model.Agent && p.heading != deprecatedHeading
	}
	if s.repo.Groups != nil || s.home.isMostlyContext() || slices.ContainsFunc(s.home.pages, isStarted) {
		return group
	}
	var starts []*page
	for _, d := range s.repo.Documents {
		if p := s.pages[d]; isStarted(p) && p.reach() > 0 {
			starts = append(starts, p)
		}
	}
	hasCard := map[*model.Plugin]bool{}
	for _, p := range byReach(starts) {
		isAnotherOfPlugin := p.plugin != nil && p.plugin.Path != "." && hasCard[p.plugin]
		if len(group.Cards) < mostStarts && !isAnotherOfPlugin {
			hasCard[p.plugin] = true
			group.Cards = append(group.Cards, fileCard(indexURL, p))
		}
	}
	return group
}

func (s *Site) isMarketplace() bool {
	const mostPlugins = 3
	return len(s.pluginListings) > mostPlugins
}

// addFlow plans the front page's picture. A marketplace has none, since each of its plugins has a flow of its own.
func (s *Site) addFlow() {
	if s.isMarketplace() || s.home.isMostlyContext() {
		return
	}
	current := slices.DeleteFunc(slices.Clone(s.repo.Documents), func(d *model.Document) bool { return s.pages[d].heading == deprecatedHeading })
	if links := diagram.MainFlow(current); links != nil {
		s.flow = s.addSheet(&diagram.Sheet{Links: links}, cmp.Or(s.Title, "Flow"), "index.flow")
	}
}
