// Package pages turns a scanned repository into a static site. Every address in
// it is relative and names a file, so it works from disk and under any base path.
package pages

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/parallel"
	"btdoc/site/read"
	"btdoc/site/repo"
	"btdoc/site/run"
	"btdoc/site/source"
)

// Options adjust a site.
type Options struct {
	// Title and SiteURL win over those of the repository's options.
	Title, SiteURL string
	Forge          *source.Forge
	// Layout, if set, is for every diagram.
	Layout      render.Layout
	NoHighlight bool
	// Generation, which names this state of the files, adds live reloading, and
	// Edit adds the editor. Both are for the preview server.
	Generation string
	Edit       bool
}

// A Site is a list of files, each rendered on demand.
type Site struct {
	Options
	Files []output.File
	// OwnLogo and OwnCSS are style sheets from the repository's options, or "".
	OwnLogo, OwnCSS string

	repo           *repo.Repo
	findings       []model.Finding
	pages          map[*model.Document]*page
	images         map[string]string // addresses by source path
	hasInset       map[*model.Document]bool
	names          output.Names
	sharedParts    sync.Map // by the way to the top
	sheets         []*sheet
	context        *contextPlan
	home           *listing
	pluginListings []*listing
	// flow and intro are for the front page, and may be nil.
	flow  *sheet
	intro *model.Document
}

// A page is where a document stands in the site.
type page struct {
	*model.Document
	url, svg string
	listing  *listing
	// heading is the one that it stands under there.
	heading string
	// owner is the skill that lists this page, in place of a listing.
	owner *page
	// plugin is the first that holds it, or nil.
	plugin *model.Plugin
	// sheets are those of the map that show it.
	sheets []*sheet
	// run is nil for a file that leads to no other. runURL is url if the file has no diagram of its own.
	run            *run.Run
	runURL, runSVG string

	// A page and its SVG share their drawings.
	drawn    whileUsed[laidOut]
	drawnRun whileUsed[laidOutRun]
	// flowcharts has a function that gives the drawing, by flowchartKey.
	flowcharts sync.Map
}

// Addresses of the pages that every site has.
const (
	indexURL    = "index.html"
	notationURL = "notation.html"
)

// New plans the site of a repository that has been scanned with Render. Only a fault in its options makes it fail.
func New(r *repo.Repo, options Options) (*Site, error) {
	s := &Site{Options: options, repo: r, findings: r.Findings(), names: output.Names{}}
	s.pages = map[*model.Document]*page{}
	s.images = map[string]string{}
	s.hasInset = insetTargets(r.Documents)
	s.Title, s.SiteURL = cmp.Or(s.Title, r.Options.Title), cmp.Or(s.SiteURL, r.Options.SiteURL)
	if s.SiteURL != "" && !read.IsWebAddress(s.SiteURL) {
		return nil, errors.New("--site-url takes an address such as https://example.org/name, without a password or a query")
	}
	if err := s.readOwnStyles(); err != nil {
		return nil, err
	}
	var err error
	if s.intro, err = r.Intro(); err != nil {
		return nil, err
	}
	if s.intro != nil {
		s.addImages(s.intro)
	}
	if s.Title == "" && s.Forge != nil && cmp.Or(r.Files.Prefix, ".") == "." {
		s.Title = s.Forge.Name
	}
	s.Title = cmp.Or(s.Title, r.Name)
	s.addAssets()
	planned := s.planPages()
	// Pages of configuration claim their addresses last, so that they never take one from an instruction file.
	for _, isConfig := range []bool{false, true} {
		for _, p := range planned {
			if (p.Type == model.Config) == isConfig {
				s.addPage(p)
			}
		}
	}
	for _, d := range r.Documents {
		s.addImages(d)
	}
	ofDocuments := len(s.Files)
	s.addListings()
	if s.HasCatalog() {
		s.add(catalogURL, s.renderCatalog)
	}
	s.addMap()
	s.addContext()
	s.addFindings()
	s.add(notationURL, s.renderNotation)
	s.addSitemap()
	// The slow files start first, so that no processor waits for one at the end. The slowest builds the index.
	index := s.searchFiles()
	s.Files = slices.Concat(index[:1], s.Files[ofDocuments:], s.Files[:ofDocuments], index[1:])
	return s, nil
}

// HasCatalog reports whether there is any skill, agent or command.
func (s *Site) HasCatalog() bool {
	return slices.ContainsFunc(s.repo.Documents, func(d *model.Document) bool { return d.Type.CanBeCalled() })
}

func (s *Site) add(url string, render func(*bytes.Buffer) error) {
	s.Files = append(s.Files, output.File{Path: url, Render: render})
}

// claim returns an address in lower case, so that no two folders differ only by case.
func (s *Site) claim(wanted, source string) string {
	return s.names.Claim(strings.ToLower(wanted), source)
}

// planPages returns a page for each document, with all that does not depend on the other pages.
func (s *Site) planPages() (planned []*page) {
	for _, d := range s.repo.Documents {
		planned = append(planned, &page{Document: d})
	}
	parallel.Do(planned, func(p *page) {
		p.heading = headingOf(p.Document)
		if run.IsStartedBy(p.Document) {
			p.run = run.Follow(p.Document, s.repo.Page)
		}
	})
	return planned
}

// addPage gives a page its address and its files.
func (s *Site) addPage(p *page) {
	d := p.Document
	wanted := d.Path
	if dir, base := path.Split(d.Path); base == model.SkillFile && dir != "" {
		wanted = path.Clean(dir)
	} else if base != path.Ext(base) {
		wanted = strings.TrimSuffix(d.Path, path.Ext(base))
	}
	dir := s.claim(wanted, d.Path)
	p.url = dir + "/index.html"
	s.pages[d] = p
	s.add(p.url, func(out *bytes.Buffer) error { return s.renderDocument(out, p) })
	s.addInset(p)
	s.addGraphs(p)
	s.addRun(p)
	if d.Diagram() == "graph" {
		p.svg = p.graphSVG(d.MainGraph())
	} else if d.HasDiagram() {
		p.svg = dir + "/diagram.svg"
		s.add(p.svg, func(out *bytes.Buffer) error {
			s.saveDrawing(out, s.diagramOf(p).drawings[0].Drawing, p.url)
			return nil
		})
	}
}

// relative returns the encoded address of one file of the site from another.
func relative(from, to string) string {
	dir, _ := path.Split(from)
	up := ""
	for !strings.HasPrefix(to, dir) {
		dir = dir[:strings.LastIndexByte(dir[:len(dir)-1], '/')+1]
		up += "../"
	}
	return up + source.EscapePath(to[len(dir):])
}
