package needs

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// A Verdict is what the words around a name say of it.
type Verdict struct {
	// IsExcused says that the name is an example, or of something that is yet to be made or need not be there.
	IsExcused bool
	// IsOrdered says that the agent is told to read or run it.
	IsOrdered bool
	// IsBundled says that it comes with the instructions, and IsProjects that it belongs to the project that the agent works on.
	IsBundled, IsProjects bool
}

var (
	madeUpName = phrase.Pattern(`(?i)(?:^|[/_.:-])(?:foo|bar|baz|xxx+|yyy+|nnn+|my|your|some|path/to|name|filename|example)(?:$|[/_.-])` +
		`|(?:^|/)(?:[a-z]|file\d?|script\d?|topic)\.\w+$|\.\.\.`)
	codeOrPath = phrase.Pattern("`[^`]*`|\\S*[/_]\\S*")
	// makingCommand matches the end of what stands before a path that a command writes or only looks for.
	makingCommand = phrase.Pattern(`(?:\s>>?|\btee|\btouch|\b(?:cp|mv) .*|\s-o|\s-[efx]|--out\w*)[ =]+["']?$`)
)

// IsMadeUp reports whether a path or a name only stands for another, as "scripts/foo.py" does.
func IsMadeUp(name string) bool { return madeUpName().MatchString(name) }

// mostLines bounds how many of the lines that repeat a path are read.
const mostLines = 20

// JudgePath reads the sentence around a path, and any other that may say that the file is made or is optional.
func JudgePath(c *model.Content, need Name) Verdict {
	before, after := wordsAround(c, need)
	all := slices.Concat(before, after)
	v := Verdict{
		IsExcused:  isShown(c, need, before),
		IsOrdered:  need.IsRun || need.IsImport || slices.ContainsFunc(before, opensFile),
		IsBundled:  slices.ContainsFunc(all, saysBundled) || all.Pair(This, 1, Skill),
		IsProjects: slices.ContainsFunc(all, saysProject),
	}
	read := 0
	for i := c.Front.Lines; i < len(c.Lines) && read < mostLines && !v.IsExcused; i++ {
		if strings.Contains(c.Lines[i], need.Text) {
			read++
			v.IsExcused = mayBeAbsent(c, Name{Text: need.Text, Line: i + 1})
		}
	}
	return v
}

// ExplainsVariable reports whether a file is about the variable with which a path starts, so that its paths are examples.
func ExplainsVariable(c *model.Content, name string) bool {
	variable, _, _ := strings.Cut(name, "/")
	variable = strings.Trim(variable, "${}")
	alone := 0
	for _, m := range c.Mentions {
		if strings.Trim(m.Text, "${}") == variable {
			alone++
		}
	}
	return alone > 1 || slices.ContainsFunc(c.Sections, func(s model.Section) bool { return strings.Contains(s.Text, variable) })
}

var changesFolder = phrase.Pattern("(?:^|[\\s`(])(?:git clone|cd) ")

// LeavesFolder reports whether a file has the agent work in another folder, from which its paths may then start.
func LeavesFolder(c *model.Content) bool {
	return slices.ContainsFunc(c.Lines, changesFolder().MatchString)
}

// ReliesOn reports whether a file means the agent or the skill that it names to be started.
func ReliesOn(c *model.Content, need Name) bool {
	before, after := wordsAround(c, need)
	isOptional := slices.ContainsFunc(slices.Concat(before, after), isAboutPresence)
	return !isShown(c, need, before) && !isOptional
}

func isAboutPresence(w Word) bool { return doubtsFile(w) || w.Is(Conditional) || saysInstalled(w) }

// callsAgent reports whether a line has a name right beside a word for an agent.
// A name that is not in code or bold must do more than describe one.
func callsAgent(line, name string) bool {
	for _, mark := range []string{"`", "**"} {
		if start, end, ok := strings.Cut(line, mark+name+mark); ok {
			next := Cut(end).At(0)
			isOneAgent := next.Is(Agent) && Singular(next) == next.Text // "two `a-b` agents" is often only a label for their job
			return isOneAgent || next.Is(Agent) && NamesDoer(name) || Cut(start).Last().Is(Agent)
		}
	}
	start, end, _ := strings.Cut(line, " "+name+" ")
	isDefinite := Cut(start).Last().Is(Article) && !Cut(start).Last().Is(Indefinite)
	return isDefinite && Cut(end).At(0).Is(Agent) && NamesDoer(name) || strings.Contains(line, "@agent-"+name)
}

// StartsByName reports whether a hand-off has the model start a skill by its name, and not read its file or leave it to a person.
func StartsByName(c *model.Content, handOff *model.Control, name string) bool {
	for line := handOff.Line; line <= handOff.EndLine; line++ {
		text := c.Lines[line-1]
		if !strings.Contains(text, name) || strings.Contains(text, name+"/") || strings.Contains(text, name+".md") {
			continue
		}
		before, after := wordsAround(c, Name{Text: name, Line: line})
		isForPerson := before.Has(Tell, Offer) || before.Pair(Person, 2, To, Modal, Must) || after.Has(Manually)
		isWrittenNode := handOff.Node != nil && c.OwnTree.IsWritten()
		return !isForPerson && (before.Has(Invoke, Launch, Use, Hand) || isWrittenNode)
	}
	return false
}

// isShown reports whether a name is an example, or is named only to be avoided.
func isShown(c *model.Content, need Name, before Words) bool {
	if c.Examples.Hold(need.Line) || IsMadeUp(need.Text) {
		return true
	}
	heading := c.HeadingAbove(need.Line)
	title := Cut(heading.Text)
	isUnderExample := heading.Level > 1 && (title.At(0).Is(Example) || title.Last().Is(Example) || title.Has(Forbidden))
	const near = 4 // words
	return isUnderExample || slices.ContainsFunc(before, givesExample) || before[max(0, len(before)-near):].Has(Not, None, Forbidden)
}

// mayBeAbsent reports whether a line says that a file is made, or allows that it is not there.
func mayBeAbsent(c *model.Content, need Name) bool {
	start, _, _ := strings.Cut(c.Lines[need.Line-1], need.Text)
	if makingCommand().MatchString(start) && strings.Trim(start, "> ") != "" {
		return true
	}
	before, after := wordsAround(c, need)
	if slices.ContainsFunc(slices.Concat(before, after), doubtsFile) {
		return true
	}
	if path.Ext(need.Text) != ".md" && IsInCode(c, need.Line) {
		return false
	}
	for _, w := range slices.Backward(before) {
		if makesFile(w) || opensFile(w) || w.Is(With, From, Use) {
			return makesFile(w)
		}
	}
	const near = 4 // words
	return slices.ContainsFunc(after.Head(near), func(w Word) bool { return makesFile(w) && w.Is(Past) })
}

// blockAt returns the block that holds a line and the one before it in its section. Either may be the zero Block.
func blockAt(c *model.Content, line int) (own, previous model.Block) {
	after, _ := slices.BinarySearchFunc(c.Sections, line+1, func(s model.Section, line int) int { return s.Line - line })
	if after == 0 {
		return own, previous
	}
	blocks := c.Sections[after-1].Blocks
	at, _ := slices.BinarySearchFunc(blocks, line, func(b model.Block, line int) int { return b.EndLine - line })
	if at == len(blocks) || blocks[at].Line > line {
		return own, previous
	}
	own = blocks[at]
	const mostItems = 30
	for i := at - 1; i >= max(0, at-mostItems); i-- {
		if own.Kind == model.CodeBlock || blocks[i].Depth < own.Depth {
			return own, blocks[i]
		}
	}
	return own, previous
}

// IsInCode reports whether a line lies in a block of code.
func IsInCode(c *model.Content, line int) bool {
	own, _ := blockAt(c, line)
	return own.Kind == model.CodeBlock
}

// wordsAround returns the prose of the sentence that holds a name, with the words that introduce its list or its code.
func wordsAround(c *model.Content, need Name) (before, after Words) {
	const longest = 400 // bytes on each side
	own, previous := blockAt(c, need.Line)
	start, end, _ := strings.Cut(c.Lines[need.Line-1], need.Text)
	if own.Kind == model.CodeBlock {
		start, end = "", ""
	} else if own.Kind != model.TableRow && own.Line > 0 {
		if need.Line > own.Line {
			start = c.Lines[need.Line-2] + " " + start
		}
		if need.Line < own.EndLine {
			end += " " + c.Lines[need.Line]
		}
	}
	if strings.Count(start, "`")%2 == 1 {
		start, end = start+"`", "`"+end
	}
	if strings.HasSuffix(previous.Text, ":") {
		start = previous.Text + " " + start
	}
	start, end = prose(start[max(0, len(start)-longest):]), prose(end[:min(len(end), longest)])
	for _, rest := phrase.FirstSentence(start + " X"); rest != ""; _, rest = phrase.FirstSentence(rest) {
		start = strings.TrimSuffix(rest, "X")
	}
	end, _ = phrase.FirstSentence(end)
	return Cut(start), Cut(end)
}

// prose leaves out code and paths, whose words say nothing of the sentence.
func prose(text string) string {
	return codeOrPath().ReplaceAllString(strings.ToValidUTF8(text, ""), "X")
}
