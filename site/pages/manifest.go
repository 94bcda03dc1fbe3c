package pages

import (
	"cmp"

	"btdoc/site/model"
	"btdoc/site/output"
)

// A manifestPage is one entry of "pages" in site.json. docs/commands.md describes it.
type manifestPage struct {
	Path        string     `json:"path"`
	Aliases     []string   `json:"aliases"`
	Type        model.Type `json:"type"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	URL         string     `json:"url"`
	Diagram     string     `json:"diagram"`
	SVG         string     `json:"svg,omitempty"`

	Controls      []manifestControl `json:"controls"`
	Choices       []manifestChoice  `json:"choices"`
	Effects       []manifestEffect  `json:"effects"`
	UnreadScripts []string          `json:"unreadScripts,omitempty"`
	Uses          []manifestUse     `json:"uses"`
	Access        []manifestAccess  `json:"access"`
	Tokens        model.Tokens      `json:"tokens"`
	Graphs        []manifestGraph   `json:"graphs"`
	Run           *manifestRun      `json:"run,omitempty"`
}

type manifestRun struct {
	Files   []string            `json:"files"`
	Tokens  int                 `json:"tokens"`
	Waits   []manifestPlace     `json:"waits"`
	Effects []manifestRunEffect `json:"effects"`
	URL     string              `json:"url"`
	SVG     string              `json:"svg"`
	// NotEntered counts the files past the run's bounds.
	NotEntered int `json:"notEntered,omitempty"`
}

type manifestPlace struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

type manifestRunEffect struct {
	manifestPlace
	Kind string         `json:"kind"`
	Gate *manifestPlace `json:"gate,omitempty"`
}

type manifestGraph struct {
	Line int    `json:"line"`
	SVG  string `json:"svg"`
}

type manifestControl struct {
	Kind    string `json:"kind"`
	Line    int    `json:"line"`
	EndLine int    `json:"endLine"`
	Quote   string `json:"quote"`
	Target  string `json:"target,omitempty"`
	When    string `json:"when,omitempty"`
	// Restates is the line of the stop that this one only says again.
	Restates int `json:"restates,omitempty"`
}

type manifestChoice struct {
	Line int           `json:"line"`
	Arms []manifestArm `json:"arms"`
}

type manifestArm struct {
	Line  int    `json:"line"`
	Label string `json:"label"`
}

type manifestEffect struct {
	Kind   string `json:"kind"`
	Line   int    `json:"line"`
	Quote  string `json:"quote"`
	When   string `json:"when,omitempty"`
	Script string `json:"script,omitempty"`
	// Gate is the line of its approval.
	Gate int `json:"gate,omitempty"`
}

type manifestAccess struct {
	Kind  model.AccessKind `json:"kind"`
	Value string           `json:"value"`
	Line  int              `json:"line"`
	Key   string           `json:"key,omitempty"`
	// Of names the server, agent or plugin that it is for, if not the whole file.
	Of string `json:"of,omitempty"`
}

type manifestPlugin struct {
	Name        string `json:"name"`
	Path        string `json:"path"`
	Description string `json:"description"`
	URL         string `json:"url"`
	// Tokens has what is always in context, by the name of each tool that can install it.
	Tokens map[string]int `json:"tokens"`
}

type manifestUse struct {
	Path string    `json:"path"`
	How  model.How `json:"how"`
}

// Write hands the site's files, and the fields of its site.json, to the output folder at dir.
func (s *Site) Write(dir string, progress func(done, total int)) error {
	lists := map[string]output.List{
		"pages":   output.ListOf(s.repo.Documents, func(d *model.Document) manifestPage { return s.pages[d].inManifest() }),
		"plugins": output.ListOf(s.pluginListings, pluginInManifest),
	}
	folder := output.Folder{Dir: dir, Manifest: model.SiteManifest, ListKey: "files", Lists: lists, Progress: progress}
	return folder.Write(s.Files)
}

func pluginInManifest(l *listing) manifestPlugin {
	tokens := map[string]int{}
	for _, load := range l.plugin.Loads {
		tokens[load.Tool] = load.Tokens
	}
	return manifestPlugin{l.plugin.Name, l.plugin.Path, l.plugin.Description, l.url, tokens}
}

func (p *page) inManifest() manifestPage {
	entry := manifestPage{
		Path: p.Path, Aliases: append([]string{}, p.Aliases...), Type: p.Type, Title: p.Title, Description: p.Description,
		URL: p.url, Diagram: p.Diagram(), SVG: p.svg, Controls: []manifestControl{}, Uses: []manifestUse{},
		Choices: []manifestChoice{}, Effects: []manifestEffect{}, UnreadScripts: p.UnreadScripts,
		Access: []manifestAccess{}, Tokens: p.Tokens, Graphs: []manifestGraph{},
	}
	for _, g := range p.Graphs {
		entry.Graphs = append(entry.Graphs, manifestGraph{g.Line, p.graphSVG(g)})
	}
	for part, settings := range p.Settings.InForce() {
		for _, a := range settings.OwnAccess() {
			entry.Access = append(entry.Access, manifestAccess{a.Kind, a.Value.String(), a.Line, a.Key, cmp.Or(part, &model.Part{}).Name})
		}
	}
	entry.addReading(p.Document)
	for _, link := range p.Links {
		entry.Uses = append(entry.Uses, manifestUse{link.To.Path, link.How})
	}
	if p.run != nil {
		entry.Run = p.runInManifest()
	}
	return entry
}

func (p *page) runInManifest() *manifestRun {
	listed := &manifestRun{
		Tokens: p.run.Tokens, Waits: []manifestPlace{}, Effects: []manifestRunEffect{},
		URL: p.runURL, SVG: p.runSVG, NotEntered: p.run.NotEntered,
	}
	for _, v := range p.run.Visits {
		listed.Files = append(listed.Files, v.Path)
	}
	for _, wait := range p.run.Waits {
		listed.Waits = append(listed.Waits, manifestPlace{wait.File.Path, wait.Line})
	}
	for _, e := range p.run.Effects {
		effect := manifestRunEffect{manifestPlace: manifestPlace{e.File.Path, e.Line}, Kind: e.Kind.Name}
		if e.Gate.Control != nil {
			effect.Gate = &manifestPlace{e.Gate.File.Path, e.Gate.Line}
		}
		listed.Effects = append(listed.Effects, effect)
	}
	return listed
}

func (entry *manifestPage) addReading(d *model.Document) {
	for _, c := range d.Controls {
		entry.Controls = append(entry.Controls, manifestControl{c.Kind.Name, c.Line, c.EndLine, c.Text, c.Target.Path, c.When, lineOf(c.Restates)})
	}
	for _, choice := range d.Choices {
		listed := manifestChoice{Line: choice.Line}
		for _, arm := range choice.Arms {
			listed.Arms = append(listed.Arms, manifestArm{arm.First, arm.When})
		}
		entry.Choices = append(entry.Choices, listed)
	}
	for _, e := range d.Effects {
		entry.Effects = append(entry.Effects, manifestEffect{e.Kind.Name, e.Line, e.Text, e.When, e.Script, lineOf(e.Gate)})
	}
}

// lineOf returns 0 for nil.
func lineOf(c *model.Control) int {
	if c == nil {
		return 0
	}
	return c.Line
}
