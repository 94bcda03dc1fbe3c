package pages

import (
	"cmp"
	"html/template"
	"path"
	"strings"

	"btdoc/site/model"
	"btdoc/site/tools"
)

// A pluginView is what the listing of a plugin shows besides its files.
type pluginView struct {
	*model.Plugin
	SourceURL template.URL
	// Listed has what its entries in marketplaces grant and run.
	Listed     []settingsView
	ReadmeHTML template.HTML
}

func (s *Site) addPlugin(view *listingView, l *listing) (err error) {
	p := l.plugin
	view.Description, view.Installs = p.Description, s.installs(p)
	view.Plugin = &pluginView{Plugin: p}
	if p.Path != "." {
		view.Plugin.SourceURL = template.URL(s.Forge.Link(p.Path, 0))
	}
	view.Loads = s.loadViews(l.url, p.Loads)
	for _, listing := range p.Listings {
		if listing.Settings.GrantsOrRuns() {
			view.Plugin.Listed = append(view.Plugin.Listed, newSettingsView(listing.Settings))
		}
	}
	var borrowed []*page
	for _, d := range p.Borrowed {
		borrowed = append(borrowed, s.pages[d])
	}
	for _, pages := range byType(borrowed) {
		own := section{title: pages[0].Type.About().Plural + " from outside its folder", pages: pages}
		view.Groups = append(view.Groups, s.sectionCards(l.url, own))
	}
	if len(l.sheets) == 1 {
		view.Map = s.mapFigure(l.sheets[0])
	} else if len(l.sheets) > 1 {
		view.Groups = append(view.Groups, sheetCards("How its files call each other", l.sheets))
	}
	if p.Readme != nil {
		view.Plugin.ReadmeHTML, err = s.proseOf(p.Readme, l.url, "")
	}
	return err
}

func (s *Site) installs(p *model.Plugin) []tools.Install {
	return tools.Installs(p, tools.Addresses{Marketplace: s.marketplaceAddress, Remote: s.extensionAddress, Local: localPath})
}

func localPath(folder string) string { return "./" + strings.TrimSuffix(folder, ".") }

func (s *Site) isTopOfForge(folder string) bool {
	return s.Forge != nil && path.Join(cmp.Or(s.repo.Files.Prefix, "."), folder) == "."
}

// marketplaceAddress is OWNER/NAME on GitHub, a git address on another forge, and otherwise a path in a checkout.
func (s *Site) marketplaceAddress(folder string) string {
	if !s.isTopOfForge(folder) {
		return localPath(folder)
	}
	if short, isGitHub := strings.CutPrefix(s.Forge.Home, "https://github.com/"); isGitHub {
		return short
	}
	return s.Forge.Home + ".git"
}

func (s *Site) extensionAddress(folder string) string {
	if s.isTopOfForge(folder) {
		return s.Forge.Home
	}
	return localPath(folder)
}
