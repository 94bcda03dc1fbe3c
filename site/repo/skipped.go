package repo

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file reports the files that their tools would skip or cut short.

func (c *candidate) liesIn(folder string) bool {
	return strings.Contains("/"+c.typedPath, "/"+folder+"/")
}

func (r *Repo) checkIsLoaded(c *candidate) {
	report := func(line int, message, fix string) { c.Report(model.NotLoaded.At(line, message, fix)) }
	front := &c.Front
	lacksName := front.Field("name").Text == "" || front.Field("description").Text == ""
	needsFrontMatter := c.Type == model.Agent || c.Type == model.Command || c.Type == model.Rule
	switch {
	case front.Faults != nil: // which says more
	case c.Type == model.Agent && c.liesIn(".claude/agents") && lacksName:
		report(1, "Claude Code skips an agent without a name and a description", "Add both to its front matter.")
	case c.Type == model.Agent && c.liesIn(".gemini/agents") && front.StrictFault != nil:
		report(front.StrictFault.Line, "Gemini skips this agent: "+front.StrictFault.Reason, front.StrictFault.Fix)
	case c.Type == model.Rule && c.liesIn(".cursor/rules") && path.Ext(c.typedPath) == ".md":
		report(1, "Cursor reads only the rules that end in .mdc", "Rename it with git mv.")
	case front.Lines == 0 || path.Ext(c.Path) == ".toml":
	case needsFrontMatter && strings.TrimSpace(c.Lines[0]) == "":
		report(1, "the front matter does not start on line 1, so tools read it as text", "Remove the blank lines above it.")
	case (needsFrontMatter || c.Type == model.Skill) && strings.TrimSpace(c.Lines[front.Lines-1]) == "...":
		report(front.Lines, "the front matter ends in three dots, which tools do not take for its end", "End it with three dashes.")
	}
	if key := r.replacingKey(c); key != "" {
		report(1, "the plugin's manifest lists other "+key+", which replace this folder", "Add this file to "+phrase.Quote(key)+" there.")
	}
}

// replacingKey returns the key by which a plugin's manifest leaves out a file in its usual folder, or "".
func (r *Repo) replacingKey(c *candidate) string {
	folder := r.pluginFolders[c.Plugin]
	for _, key := range []string{"commands", "agents"} {
		if folder == nil || c.Type != partKeys[key] || !strings.HasPrefix(c.typedPath, path.Join(c.Plugin, key)+"/") {
			continue
		}
		listsOthers := len(r.partsOf(c.Plugin, folder.manifests[model.ClaudeManifest], key)) > 0
		if listsOthers && r.typeByManifest(c.Path) == "" {
			return key
		}
	}
	return ""
}

func (c *candidate) checkLength() {
	description := c.Front.Field("description")
	listing := utf8.RuneCountInString(description.Text + c.Front.Field("when_to_use").Text)
	if c.Type == model.Skill && listing > model.ClaudeListingCharacters {
		message := fmt.Sprintf("Claude Code shows the model only the first 1,536 of the %d characters that say when to use this skill", listing)
		c.Report(model.CutShort.At(max(1, description.Line), message, "Shorten the description."))
	}
	if c.Type == model.Agent && c.liesIn(".github/agents") {
		line := lineAtLength(c.Lines, c.Front.Lines, model.CopilotPromptCharacters, utf8.RuneCountInString)
		if line > 0 {
			c.Report(model.CutShort.At(line, "Copilot limits an agent's prompt to 30,000 characters, which end here", "Shorten it."))
		}
	}
}

// checkContextLength needs Above, since Codex reads the AGENTS.md files from the root down.
func checkContextLength(d *model.Document) {
	isCodexs := func(name string) bool { return path.Base(name) == "AGENTS.md" || path.Base(name) == model.OverrideFile }
	if !d.Parsed || !slices.ContainsFunc(d.Paths(), isCodexs) {
		return
	}
	room := model.CodexContextBytes
	for _, above := range d.Above {
		if slices.ContainsFunc(above.Paths(), isCodexs) {
			room -= above.Size
		}
	}
	if line := lineAtLength(d.Lines, 0, room, func(line string) int { return len(line) }); line > 0 && d.Size > room {
		d.Report(model.CutShort.At(line, "Codex stops reading here, at 32 KiB of AGENTS.md files from the root down",
			"Shorten them, or move a part into a file that it reads when needed."))
	}
}

// lineAtLength returns the line on which the text after some skipped lines grows past a length, or 0.
func lineAtLength(lines []string, skipped, most int, length func(string) int) int {
	for i := skipped; i < len(lines); i++ {
		most -= length(lines[i]) + 1
		if most < -1 {
			return i + 1
		}
	}
	return 0
}
