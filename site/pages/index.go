package pages

import (
	"bytes"
	"cmp"
	"maps"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

type listingView struct {
	Description, Summary string
	Groups               []cardGroup
	// Installs are a plugin's, also on the front page of a repository that is one plugin.
	Installs []tools.Install
	Loads    []loadView
	// Home is for the front page, and the rest for a plugin's.
	Home   *homeView
	Plugin *pluginView
	Map    *graphFigure
}

func (s *Site) renderListing(out *bytes.Buffer, l *listing) (err error) {
	view := &listingView{Summary: l.summary()}
	for _, own := range l.sections {
		view.Groups = append(view.Groups, s.sectionCards(l.url, own))
	}
	description := ""
	if l == s.home {
		err = s.addHome(view)
	} else if l.plugin != nil {
		err = s.addPlugin(view, l)
	}
	if l == s.home && s.intro != nil {
		description = s.intro.Opening()
	}
	if err != nil {
		return err
	}
	return s.render(out, "listing", frame{
		URL: l.url, Title: l.name, Crumbs: crumbs(l.url, l.parent, nil), Sidebar: s.sidebar(l.url, l, nil), Content: view,
		Description: phrase.Shorten(cmp.Or(description, view.Description, view.Summary), longestMetaDescription),
	})
}

// summary counts what a listing holds. References are counted only where there is nothing else.
func (l *listing) summary() string {
	counts := maps.Clone(l.counts)
	if len(counts) > 1 {
		delete(counts, model.Reference)
	}
	return countsInWords(counts)
}

func countsInWords(counts map[model.Type]int) string {
	var parts []string
	for _, row := range model.FileTypes {
		if count := counts[row.Type]; count > 0 {
			parts = append(parts, strings.Replace(phrase.Count(count, row.Noun), " ", "\u00a0", 1))
		}
	}
	return strings.Join(parts, " · ")
}
