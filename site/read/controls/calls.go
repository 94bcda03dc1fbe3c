package controls

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file reads the calls of a tool that hand work over, where a block of code spells them out.

var (
	toolCall    = phrase.Pattern(`^\s*([A-Z]\w+)\(`)
	skillCalled = phrase.Pattern(`^\s*\w+\(\s*(?:skill\s*[=:]\s*)?["']/?([\w:.-]+)`)
)

// readCalls adds a hand-off for each call in a block of code that names an agent or a skill.
func (r *reader) readCalls(b *block, at place, text string) {
	if !strings.Contains(text, "(") || at.above != nil && r.isHandOffAbove(at.above) {
		return
	}
	tool := ""
	for i, line := range strings.Split(text, "\n") {
		if call := toolCall().FindStringSubmatch(line); call != nil {
			tool = call[1]
		}
		if tool == "" {
			continue
		}
		names := namesCalled(TagsOf(strings.ToLower(tool)), line)
		if names == nil || r.isFull() {
			continue
		}
		r.quotes++
		quote := model.Quote{Line: b.First + i, EndLine: b.First + i, Anchor: r.anchorOfCode(b)}
		quote.Text = phrase.Shorten(strings.TrimSpace(line), longestQuote)
		name := names[0].Text
		control := model.Control{Quote: quote, Kind: model.Delegate, Label: tool + "(" + name + ")", Words: quote.Text, Receiver: name, When: at.when}
		r.Cues = append(r.Cues, &model.Cue{Control: control, Names: names, NeedsTarget: true})
		tool = ""
	}
}

// namesCalled returns whom a line names, within the call of a tool that has some tags.
func namesCalled(tool Tags, line string) []model.Name {
	if tool.Is(Skill) {
		if given := skillCalled().FindStringSubmatch(line); given != nil {
			return []model.Name{{Text: given[1], Type: model.Skill}}
		}
	}
	if tool.Is(AgentTool) {
		return subagentTypesIn(line)
	}
	return nil
}

// isHandOffAbove reports whether the words that introduce a block of code are a hand-off, which has taken its names already.
func (r *reader) isHandOffAbove(above *block) bool {
	if len(r.Cues) == 0 || !above.introduces() {
		return false
	}
	last := r.Cues[len(r.Cues)-1]
	return last.Kind == model.Delegate && last.Line >= above.leadIn().Line() && last.Line < above.children[0].First && last.Names != nil
}
