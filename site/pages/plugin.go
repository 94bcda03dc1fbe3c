package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/phrase"
)

// A pluginView is what the listing of a plugin shows besides its files.
type pluginView struct {
	*model.Plugin
	SourceURL template.URL
	// Always is about how many tokens its descriptions take in every session, or "".
	Always     string
	ReadmeHTML markup
}

// An install is the commands that install a plugin in one tool.
type install struct{ Tool, Commands string }

func (s *Site) renderPlugin(out *bytes.Buffer, l *listing, view listingView, f frame) error {
	p := l.plugin
	view.Plugin = &pluginView{Plugin: p}
	if p.Path != "." {
		view.Plugin.SourceURL = template.URL(s.Forge.Link(p.Path, 0))
	}
	always := 0
	for _, d := range p.Members {
		always += d.Tokens.Always
	}
	if always > 0 {
		view.Plugin.Always = phrase.Thousands(always)
	}
	if len(l.sheets) == 1 {
		view.Map = s.mapFigure(l.sheets[0])
	} else if len(l.sheets) > 1 {
		view.Groups = append(view.Groups, sheetCards("How its files call each other", l.sheets))
	}
	if p.Readme != nil {
		// A README is for people, so none of its sentences is marked as a control.
		readme := &links{site: s, page: &page{Document: p.Readme}, from: l.url, controlAt: map[string]*model.Kind{}}
		w := prose.NewWriter(readme, !s.NoHighlight)
		defer w.Close()
		body := p.Readme.Rendered.(*rendered).body
		view.Plugin.ReadmeHTML = w.Fill(body.Title, body.Above, body.Below)
		if readme.err != nil {
			return readme.err
		}
	}
	f.Content = view
	return s.render(out, "listing", f)
}

// safeWord matches a name or a path that a shell takes as one word, and for no option.
var safeWord = phrase.Pattern(`^[\w.][\w./:-]*$`)

// installs returns no command that holds an unusual name, since people paste these into a shell.
func (s *Site) installs(p *model.Plugin) (all []install) {
	areSafe := func(words ...string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !safeWord().MatchString(word) })
	}
	for _, listing := range p.Listings {
		address := s.marketplaceAddress(listing.Folder)
		if !areSafe(listing.Name, listing.Marketplace, address) {
			continue
		}
		commands := "COMMAND marketplace add " + address + "\nCOMMAND install " + listing.Name + "@" + listing.Marketplace
		switch listing.Manifest {
		case model.ClaudeMarketplace:
			all = append(all, install{"Claude Code", strings.ReplaceAll(commands, "COMMAND ", "/plugin ")})
		case model.CopilotMarketplace:
			all = append(all, install{"Copilot", strings.ReplaceAll(commands, "COMMAND ", "copilot plugin ")})
		}
	}
	if all == nil && slices.Contains(p.Manifests, model.ClaudeManifest) && areSafe(p.Path) {
		all = append(all, install{"Claude Code, from a copy of this repository", "claude --plugin-dir " + localPath(p.Path)})
	}
	if address := s.extensionAddress(p.Path); slices.Contains(p.Manifests, model.GeminiManifest) && areSafe(address) {
		all = append(all, install{"Gemini", "gemini extensions install " + address})
	}
	return all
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
