package controls

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file finds whom a hand-off may go to. Only the repository can say which of the names exist.

const mostReceivers = 12

var (
	subagentType = phrase.Pattern(`(?i)(?:sub)?agent[_ -]?type\W{1,5}([a-z][\w:.-]*\w)`)
	nameShape    = phrase.Pattern(`^[/@$#]?[A-Za-z](?:[\w.:-]*\w)?`)
)

// typeOf returns what a word calls a receiver, or "".
func typeOf(w Word) model.Type {
	switch {
	case w.Is(Code), strings.Contains(w.Text, "-") && !w.Is(SubAgent, Skill):
		return "" // it is a name, such as review-agent
	case w.Is(Agent):
		return model.Agent
	case w.Is(Skill):
		return model.Skill
	case w.Is(Command):
		return model.Command
	}
	return ""
}

// receivers returns the links and names in a clause that may be whom it hands work to.
func (s *reading) receivers(c *clause.Clause) (mentions []*model.Mention, names []model.Name) {
	if files, _ := s.followedFiles(c); files != nil {
		return files, nil
	}
	if file := s.loneImport(); file != nil {
		return []*model.Mention{file}, nil
	}
	if key := s.followedKey(c); key != "" {
		return nil, []model.Name{{Text: key, Type: model.Reference}}
	}
	words := whom(c)
	if len(words) == 0 {
		return nil, nil
	}
	for _, at := range s.mentions(words[0].From, words.Last().To) {
		if at.Form == model.AsLink || strings.Contains(at.Text, ".md") {
			mentions = append(mentions, at.Mention)
		}
	}
	names = append(s.namesIn(words, c.Verb.Is(Entrust)), subagentTypesIn(s.Text(s.From, s.Words.Last().To))...)
	return mentions, names[:min(len(names), mostReceivers)]
}

// namesIn trusts a bare name only after a verb such as "invoke". Others, such as "use", also take tools and libraries.
func (s *reading) namesIn(words Words, trustsBareNames bool) (names []model.Name) {
	var said model.Type
	for _, w := range words {
		if typ := typeOf(w); typ != "" {
			said = typ
		}
	}
	for i, w := range words {
		if typeOf(w) != "" || w.IsGrammar() || w.Is(Number, AgentTool, Together) {
			continue
		}
		name := nameShape().FindString(strings.Trim(s.Written(words[i:i+1]), `"“`))
		if name == "" {
			continue
		}
		next := words.At(i + 1)
		isSetApart := w.Is(Code, Quoted, Marked) || strings.Contains(name, "-")
		onlyQualifies := next.IsUnlisted() && !w.Is(Code) && i+2 == len(words) // "load the seed-list context"
		isHyphenated := strings.Contains(name, "-") && !strings.Contains(w.Text, " ") && !onlyQualifies
		isLoneRole := len(words) == 1 && w.Is(Role)
		isUnmistakable := w.Is(Marked) || isHyphenated || isLoneRole
		isBeforeNoun := typeOf(next) != "" || said != "" && next.Is(And)
		switch {
		case isBeforeNoun, isSetApart && (said != "" || trustsBareNames), isUnmistakable:
			names = append(names, nameOf(name, said))
		case trustsBareNames && next.Is(Role): // the agent code-reviewer is often called "the code reviewer"
			names = append(names, model.Name{Text: name + "-" + next.Text, Type: model.Agent})
		}
	}
	return names
}

func subagentTypesIn(text string) (names []model.Name) {
	for line := range strings.Lines(text) {
		if !strings.Contains(line, "ype") && !strings.Contains(line, "YPE") {
			continue // which spares most lines the pattern
		}
		for _, given := range subagentType().FindAllStringSubmatch(line, mostReceivers-len(names)) {
			names = append(names, model.Name{Text: given[1], Type: model.Agent})
		}
	}
	return names
}

func nameOf(word string, said model.Type) model.Name {
	switch word[0] {
	case '/':
		return model.Name{Text: word[1:], Type: model.Command}
	case '#':
		return model.Name{Text: word[1:]}
	case '@':
		return model.Name{Text: strings.TrimPrefix(word[1:], "agent-"), Type: model.Agent}
	case '$':
		return model.Name{Text: word[1:], Type: model.Skill}
	}
	return model.Name{Text: word, Type: said}
}

// namesBelow returns the receivers that a hand-off introduces: the first word of
// each item or row beneath it, or the subagent_type in a block of code.
func (s *reading) namesBelow() (names []model.Name) {
	b := s.block
	if s.Sentence != b.leadIn() || !b.introduces() || len(b.children) == 0 {
		return nil
	}
	first := b.children[0]
	if first.form == code {
		return subagentTypesIn(first.doc.Lines(first.node))
	}
	for _, it := range first.children[:min(len(first.children), mostReceivers)] {
		if it.opening() == nil {
			continue
		}
		text := it.opening().Passage.Text
		word := nameShape().FindString(text)
		if given := subagentTypesIn(text); given != nil {
			names = append(names, given[0])
		} else if word != "" && (strings.Contains(word, "-") || it.opening().Words[0].Is(Code, Marked, Role)) {
			names = append(names, nameOf(word, ""))
		}
	}
	return names
}
