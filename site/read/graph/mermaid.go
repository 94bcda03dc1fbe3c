package graph

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A Mermaid flowchart is read by this grammar. A statement ends at a line's end or a semicolon, but a text may run over lines.
//
//	flowchart = [front matter] ("flowchart" | "graph") [direction] {statement}
//	statement = "subgraph" title | "end" | styling | nodes {link nodes}
//	nodes     = node {"&" node}
//	node      = id [opening text closing | "@{" properties "}"] [":::" class]
//	link      = line ["|" text "|"] | start text line

var (
	frontMatter       = phrase.Pattern(`^(?s)\s*---\n(.*?)\n\s*---`)
	frontTitle        = phrase.Pattern(`(?m)^title:[ \t]*["']?(.*?)["']?[ \t]*$`)
	betweenStatements = phrase.Pattern(`^(?:[\s;]+|%%\{(?s:.*?)\}%%|%%.*)*`)
	header            = phrase.Pattern(`^(?:flowchart(?:-elk|-v2)?|graph)\b[ \t]*(?:(?:TB|TD|BT|RL|LR|BR|v)\b|[<>^])?`)
	statementEnd      = phrase.Pattern(`^[ \t]*(?:$|[;\n]|%%.*)`)
	styling           = phrase.Pattern(`^(?:(?:style|classDef|class|linkStyle|click)[ \t]+[^\s&=.<~-]` +
		`(?:"[^"\n]*"|[^\n;])*(?:;[\w-]+:[^\n;]*)*` +
		`|direction[ \t]+\w\w\b|acc(?:Title|Descr)[ \t]*:.*|accDescr\s*\{[^}]*\})`)
	subgraphStart = phrase.Pattern(`^subgraph\b[ \t]*("[^"]*"|[^\[\n;]*)[ \t]*(?:\[("[^"]*"|[^\]\n]*|[^\[\]]*)\])?`)
	subgraphEnd   = phrase.Pattern(`^end[ \t]*(?:$|[;\n]|%%.*)`)

	nodeID     = phrase.Pattern(`^[ \t]*((?:[\pL\pN\pM_$#*+?!/\\']|[-.:&][\pL\pN_/])+)`)
	nodeClass  = phrase.Pattern(`^:::\w+(?:-\w+)*`)
	properties = phrase.Pattern(`^@\{((?:"[^"]*"|[^}"])*)\}`)
	property   = phrase.Pattern(`(\w+)\s*:\s*("[^"]*"|'[^']*'|[^,\n]*)`)
	nextNode   = phrase.Pattern(`^[ \t]*&`)
	quoted     = phrase.Pattern(`^\s*"[^"]*"\s*`)

	linkName  = phrase.Pattern(`^[ \t]+(\w+)@`)
	wholeLink = phrase.Pattern(`^\s*([<xo]?)(--+[->xo]|==+[=>xo]|-\.+-[>xo]?|~~~+)`)
	textLink  = phrase.Pattern(`^\s*([<xo]?)(?:--|==|-\.)\s*("[^"]*"|(?s:.*?))\s*(--+[->xo]|==+[=>xo]|-?\.+-[>xo]?)`)
	pipedText = phrase.Pattern(`^[ \t]*\|\s*("[^"]*"|[^|\n]*|[^|\[\](){}"]*)\s*\|`)
	spaces    = phrase.Pattern(`^\s*`)
)

var mermaidTips = map[string]model.Tip{">": model.ArrowTip, "<": model.ArrowTip, "x": model.CrossTip, "o": model.DotTip}

var errNoFlowchart = errors.New("it is not a flowchart")

type mermaidReader struct {
	*builder
	rest string
	// open has the subgraphs that have not ended, each with the nodes that it names.
	open      []openSubgraph
	linkNames map[string]bool
}

type openSubgraph struct {
	group *model.GraphGroup
	named []*model.GraphNode
}

func readMermaid(b *builder, code string) error {
	r := &mermaidReader{builder: b, rest: code, linkNames: map[string]bool{}}
	if front := r.take(frontMatter); front != nil {
		if title := frontTitle().FindStringSubmatch(front[1]); title != nil {
			b.Title = title[1]
		}
	}
	r.take(betweenStatements)
	if r.take(header) == nil {
		return errNoFlowchart
	}
	for r.take(betweenStatements); r.rest != "" && b.overLimit == nil; r.take(betweenStatements) {
		line := strings.Count(code[:len(code)-len(r.rest)], "\n") + 1
		if !r.statement() {
			return syntaxError("Mermaid", line)
		}
	}
	if len(r.open) > 0 && b.overLimit == nil {
		return errors.New("a subgraph in it has no end")
	}
	r.settleGroups()
	return nil
}

// take moves past a match at the start of what is left, and returns its groups, or nil.
func (r *mermaidReader) take(pattern func() *regexp.Regexp) []string {
	match := pattern().FindStringSubmatch(r.rest)
	if match != nil {
		r.rest = r.rest[len(match[0]):]
	}
	return match
}

func (r *mermaidReader) statement() (ok bool) {
	if r.take(styling) != nil {
		return true
	}
	if match := r.take(subgraphStart); match != nil {
		r.startSubgraph(mermaidText(match[1]), match[2])
		return true
	}
	if r.take(subgraphEnd) != nil {
		return r.endSubgraph()
	}
	from := r.someNodes()
	for from != nil {
		e, isVisible, isLink := r.link()
		if !isLink {
			return r.take(statementEnd) != nil
		}
		to := r.someNodes()
		if isVisible {
			r.join(from, to, e)
		}
		from = to
	}
	return false
}

func (r *mermaidReader) startSubgraph(id, title string) {
	var parent *model.GraphGroup
	if len(r.open) > 0 {
		parent = r.open[len(r.open)-1].group
	}
	isOnlyTitle := title == "" && strings.Contains(id, " ")
	title = phrase.OneLine(cmp.Or(mermaidText(title), id))
	known := slices.IndexFunc(r.Groups, func(g *model.GraphGroup) bool { return g.ID == id })
	isOpen := slices.ContainsFunc(r.open, func(s openSubgraph) bool { return s.group.ID == id })
	if isReopened := known >= 0 && !isOpen && !isOnlyTitle; isReopened {
		r.open = append(r.open, openSubgraph{group: r.Groups[known]})
		return
	}
	if id == "" || known >= 0 {
		id += " " + strconv.Itoa(len(r.Groups)+1)
	}
	r.open = append(r.open, openSubgraph{group: r.addGroup(id, title, parent)})
}

// endSubgraph gives the subgraph those of its nodes that no earlier or inner one has taken.
func (r *mermaidReader) endSubgraph() (ok bool) {
	if len(r.open) == 0 {
		return false
	}
	last := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	for _, n := range last.named {
		n.Group = cmp.Or(n.Group, last.group)
	}
	return true
}

// settleGroups drops the nodes that were really the names of subgraphs or links. An empty subgraph becomes a node.
func (r *mermaidReader) settleGroups() {
	r.Nodes = slices.DeleteFunc(r.Nodes, func(n *model.GraphNode) bool {
		return r.linkNames[n.ID] && !r.hasEdge(n) || slices.ContainsFunc(r.Groups, func(g *model.GraphGroup) bool { return g.ID == n.ID })
	})
	for _, group := range slices.Backward(r.Groups) {
		if r.isEmpty(group) {
			r.Nodes = append(r.Nodes, &model.GraphNode{ID: group.ID, Label: group.Title, Form: model.PlainStep, Group: group.Parent})
		}
	}
}

// someNodes returns nil if what follows is no node.
func (r *mermaidReader) someNodes() (nodes []*model.GraphNode) {
	for {
		id := r.take(nodeID)
		if id == nil {
			return nil
		}
		n, _ := r.node(id[1])
		if !r.shape(n) {
			return nil
		}
		r.take(nodeClass)
		if match := r.take(properties); match != nil {
			applyProperties(n, match[1])
		}
		if len(r.open) > 0 {
			inner := &r.open[len(r.open)-1]
			inner.named = append(inner.named, n)
		}
		nodes = append(nodes, n)
		if r.take(nextNode) == nil {
			return nodes
		}
	}
}

// shape reads a node's brackets and text, if it has them. It reports false if they do not close.
func (r *mermaidReader) shape(n *model.GraphNode) (ok bool) {
	start := strings.TrimLeft(r.rest, " \t")
	opens := false
	for _, shape := range mermaidShapes {
		inside, hasOpening := strings.CutPrefix(start, shape.opening)
		if !hasOpening {
			continue
		}
		opens = true
		inQuotes := len(quoted().FindString(inside))
		length := strings.Index(inside[inQuotes:], shape.closing)
		if length < 0 || !isOneText(inside[inQuotes:inQuotes+length], shape.foreign) {
			continue
		}
		n.Label, n.Form = mermaidText(inside[:inQuotes+length]), shape.form
		r.rest = inside[inQuotes+length+len(shape.closing):]
		return true
	}
	return !opens
}

// isOneText reports whether an unquoted text can be a label. Over several lines it may hold no bracket, as in Mermaid,
// so that one which is left open does not swallow the next statements.
func isOneText(text, foreign string) bool {
	if strings.Contains(text, "\n") {
		foreign = `[](){}|"`
	}
	return !strings.ContainsAny(text, foreign)
}

func (r *mermaidReader) link() (e model.GraphEdge, isVisible, isLink bool) {
	if name := r.take(linkName); name != nil {
		r.linkNames[name[1]] = true
	}
	var tail, line, text string
	if whole := r.take(wholeLink); whole != nil {
		tail, line = whole[1], whole[2]
		if piped := r.take(pipedText); piped != nil {
			text = piped[1]
		}
	} else if split := r.take(textLink); split != nil {
		tail, text, line = split[1], split[2], split[3]
	} else {
		return e, false, false
	}
	r.take(spaces)
	e = model.GraphEdge{Label: phrase.OneLine(mermaidText(text)), Dashed: strings.Contains(line, ".")}
	e.Tail, e.Head = mermaidTips[tail], mermaidTips[line[len(line)-1:]]
	return e, line[0] != '~', true
}
