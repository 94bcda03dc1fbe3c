package repo

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
)

// linkGraphs finds the skill, agent or command that each node of a flowchart names.
func (r *Repo) linkGraphs(c *candidate) {
	for _, g := range c.Graphs {
		for _, n := range g.Nodes {
			named := r.namedInLabel(c.Document, n.Label)
			if len(named) != 1 {
				continue
			}
			if c.GraphTargets == nil {
				c.GraphTargets = map[*model.GraphNode]*model.Document{}
			}
			c.GraphTargets[n] = named[0]
			c.uses = append(c.uses, use{to: named[0]})
		}
	}
}

// namedInLabel takes a plain word such as "review" for a name only before "skill", "agent" or "command".
func (r *Repo) namedInLabel(from *model.Document, label string) (named []*model.Document) {
	words := strings.Fields(label)
	for i := range words {
		words[i] = strings.Trim(words[i], "`'\"()[],.:;?!")
	}
	nouns := map[string]model.Type{"skill": model.Skill, "agent": model.Agent, "subagent": model.Agent, "command": model.Command}
	for i, word := range words {
		d := r.mentionedByName(from, &model.Mention{Form: model.AsCode, Text: word}, false)
		if i+1 < len(words) && nouns[strings.ToLower(words[i+1])] != "" {
			d = cmp.Or(r.receiverNamed(from, model.Name{Text: word, Type: nouns[strings.ToLower(words[i+1])]}), d)
		}
		if d != nil && d != from && !slices.Contains(named, d) {
			named = append(named, d)
		}
	}
	return named
}
