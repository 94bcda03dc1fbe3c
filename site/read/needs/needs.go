// Package needs finds the files and agents that a text names, and says whether it relies on them being there.
// Finding is cheap. Judging reads sentences, and is meant only for the few names that lead nowhere.
package needs

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/shell"
)

// A Name is a path or a name, as it is written on a line.
type Name struct {
	Text string
	Line int
	// IsImport says that an @ stands before it, and IsRun that a command runs it.
	IsImport, IsRun bool
}

// mostNames bounds what is taken of each sort from one file, so that judging a huge file stays quick.
const mostNames = 400

var (
	// pathShape matches a path with an extension and no placeholder, which may start at a variable or at home.
	pathShape = phrase.Pattern(`^(?:(?:~|\$\w+|\$?\{\w+\})/)?[\pL\pN_./-]*[\pL\pN]\.[a-z][a-z0-9]{0,5}$`)
	// barePath matches what may be a path in running text.
	barePath = phrase.Pattern(`(?:^|[\s(*])((?:\./)?(?:scripts|references|assets)/[\w./-]*\w)(?:$|[\s.,;:)*])`)
	// skillCall matches a call of the tool that starts a skill.
	skillCall = phrase.Pattern(`\bSkill\(\{?\s*(?:\w+\s*[:=]\s+|\w+\s*=)?["']?/?([\w:-]+)`)
	// agentType matches the argument by which a tool is told which agent to start.
	agentType = phrase.Pattern("subagent_type[\"'`*]*(?:\\s*[:=]\\s*[\"'`*]*\\s*|\\s+[\"'`]+)" +
		"([A-Za-z][\\w:-]*\\w)(?:$|[\\s\"'`,)]|\\.(?:\\s|$))")
)

// Paths returns the paths that a file names in its text and in the commands of its code, in order. Links are not among them.
func Paths(c *model.Content) (found []Name) {
	add := func(need Name) {
		need.Text, _, _ = strings.Cut(need.Text, "#")
		if strings.Contains(need.Text, ".") && (need.IsImport || strings.Contains(need.Text, "/")) && pathShape().MatchString(need.Text) {
			found = append(found, need)
		}
	}
	for _, call := range c.ScriptCalls {
		add(Name{Text: call.Path, Line: call.Line, IsRun: true})
	}
	for _, m := range c.AllMentions() {
		switch {
		case m.Struck || m.Form == model.AsLink || m.Form == model.AsImage:
		case m.IsImport():
			add(Name{Text: m.Text[1:], Line: m.Line, IsImport: true})
		case strings.Contains(m.Text, "/"):
			for _, word := range wordsOfCommand(m.Text) {
				add(Name{Text: strings.TrimPrefix(word, "@"), Line: m.Line})
			}
		}
	}
	for _, section := range c.Sections {
		for _, b := range section.Blocks {
			pathsInBlock(c, b, add)
		}
	}
	slices.SortStableFunc(found, func(a, b Name) int { return a.Line - b.Line })
	return found[:min(len(found), mostNames)]
}

// pathsInBlock finds the paths that are not among a file's Mentions: in code that uses a tool's folders, and in running text.
func pathsInBlock(c *model.Content, b model.Block, add func(Name)) {
	isCode := b.Kind == model.CodeBlock
	if b.Kind == model.Aside || !isCode && !strings.Contains(b.Text, "s/") {
		return
	}
	if isCode && !isShellBlock(c, b) {
		return
	}
	for line := b.Line; line <= min(b.EndLine, len(c.Lines)); line++ {
		text := c.Lines[line-1]
		switch {
		case isCode && (strings.Contains(text, "}/") || strings.Contains(text, "skills/") || strings.Contains(text, "scripts/")):
			pathsInCommand(text, line, add)
		case !isCode && strings.Contains(text, "s/") && !strings.ContainsAny(text, "`[~"):
			for _, match := range barePath().FindAllStringSubmatch(text, -1) {
				add(Name{Text: match[1], Line: line})
			}
		}
	}
}

// shellLanguages are fewer than those in which effects are found. A transcript also has output, and a fence's title may call it an example.
var shellLanguages = phrase.Set("bash sh shell zsh console powershell pwsh !")

func isShellBlock(c *model.Content, b model.Block) bool {
	for _, text := range c.Lines[max(0, b.Line-2):b.Line] {
		if text = strings.TrimSpace(text); strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
			language := strings.TrimSpace(strings.TrimLeft(text, "`~"))
			return language == "" || shellLanguages[language]
		}
	}
	return false
}

var readingPrograms = phrase.Set("cat source . head python python3 node bash sh uv bun npx")

// pathsInCommand takes the file that a line of shell reads or runs.
func pathsInCommand(text string, line int, add func(Name)) {
	words := wordsOfCommand(text)
	if len(words) == 0 || !readingPrograms[words[0]] && !shell.IsScript(words[0]) {
		return
	}
	if at := slices.IndexFunc(words, func(word string) bool { return path.Ext(word) != "" && word != "." }); at >= 0 {
		add(Name{Text: words[at], Line: line, IsRun: true})
	}
}

// wordsOfCommand returns a command's words up to the first that names an output.
func wordsOfCommand(text string) []string {
	words := strings.Fields(strings.ReplaceAll(text, `"`, ""))
	isOutput := func(word string) bool {
		return strings.HasPrefix(word, ">") || word == "-o" || strings.HasPrefix(word, "--out")
	}
	if at := slices.IndexFunc(words, isOutput); at >= 0 {
		words = words[:at]
	}
	if at := slices.IndexFunc(words, shell.IsScript); at >= 0 {
		words = words[:at+1] // its arguments may be what it writes
	}
	return words
}

// AgentTypes returns the names that a file gives to a tool as the type of agent to start.
func AgentTypes(c *model.Content) (found []Name) {
	for line, text := range c.LinesWith("subagent_type") {
		for _, match := range agentType().FindAllStringSubmatch(text, -1) {
			isSetApart := strings.ContainsAny(match[1], "-_:") || strings.ContainsAny(match[0][len(match[0])-1:], "\"'`")
			if isSetApart || IsInCode(c, line) {
				found = append(found, Name{Text: match[1], Line: line})
			}
		}
	}
	return found[:min(len(found), mostNames)]
}

// SkillCalls returns the names that a file gives to the tool that starts a skill.
func SkillCalls(c *model.Content) (found []Name) {
	for line, text := range c.LinesWith("Skill(") {
		for _, match := range skillCall().FindAllStringSubmatch(text, -1) {
			found = append(found, Name{Text: match[1], Line: line})
		}
	}
	return found[:min(len(found), mostNames)]
}

// AgentsInProse returns the names to which a sentence hands work, calling them agents.
func AgentsInProse(c *model.Content) (found []Name) {
	for _, cue := range c.Cues {
		for _, name := range cue.Names {
			if name.Type != model.Agent || cue.NeedsTarget || !strings.Contains(name.Text, "-") {
				continue
			}
			for line := cue.Line; line <= cue.EndLine; line++ {
				if callsAgent(c.Lines[line-1], name.Text) {
					found = append(found, Name{Text: name.Text, Line: line})
				}
			}
		}
	}
	return found[:min(len(found), mostNames)]
}
