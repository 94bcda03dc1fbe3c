package tools

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/secret"
)

const (
	codexOverride = "AGENTS.override.md"
	codexConfig   = ".codex/config.toml"
	// codexSkillFile lies in a skill's folder.
	codexSkillFile = "agents/openai.yaml"
)

func init() {
	agentKeys := codexSettings.with(harmlessKeys("name description nickname_candidates"))
	register(&Tool{
		Name: "Codex", rank: 2,
		agentTools: []string{"spawn_agent"}, questionTools: []string{"request_user_input"},
		folders:    []string{".codex", ".agents"},
		personal:   []string{codexOverride},
		editorKeys: []string{"chatgpt"},
		files: []file{
			{pattern: codexOverride, typ: model.Context},
			{pattern: ".codex/agents/*.toml", typ: model.Agent, keys: agentKeys, prompt: "developer_instructions"},
			{pattern: codexConfig, typ: model.Config, keys: codexSettings},
			{pattern: ".codex/hooks.json", typ: model.Config, keys: hookFileKeys},
			{pattern: ".codex/rules/*.rules", typ: model.Config, keys: keys{"prefix_rule": codexPrefixRules}},
			{pattern: ".agents/plugins/marketplace.json", typ: model.Config, keys: marketplaceKeys, form: manifest},
			{pattern: "<skill>/" + codexSkillFile, typ: model.Config, keys: codexSkillKeys, form: manifest},
		},
		loads: loading{
			context:      func(p Project) []string { return codexNested(p)(".") },
			nested:       codexNested,
			whyNested:    "Loaded only if the working directory is in " + model.FolderMark + " when Codex starts.",
			note:         "Codex reads one file in each folder down to its working directory, once, and by default stops at 32\u00a0KiB.",
			ownContext:   []string{agentsFile, codexOverride},
			replacements: map[string]string{agentsFile: codexOverride},
			listed:       []string{".agents/skills", ".codex/skills", ".codex/agents"},
			hidesSkill: func(beside func(string) model.Value) bool {
				return beside(codexSkillFile).Field("policy").Field("allow_implicit_invocation").IsFalse()
			},
			hooks: []string{".codex/hooks.json", codexConfig},
		},
		plugins:      &Plugins{manifests: []string{".codex-plugin/plugin.json"}, listed: []model.Type{model.Skill}},
		checkProject: checkCodexLength,
	})
}

// codexNested takes the first file in a folder that is not empty.
func codexNested(p Project) func(string) []string {
	fallbacks := textsOf(p.Configuration(codexConfig).Field("project_doc_fallback_filenames").Value)
	names := append([]string{codexOverride, agentsFile}, fallbacks...)
	isEmpty := func(name string) bool {
		d := p.Page(name)
		return d != nil && d.Size == 0
	}
	return func(folder string) []string {
		return p.firstOf(slices.DeleteFunc(within(folder, names...), isEmpty)...)
	}
}

// Who starts a skill is compared with the skill, so the key for that is only shown.
var codexSkillKeys = harmlessKeys("interface policy.allow_implicit_invocation").with(keys{"dependencies": fetches})

var codexProfile = harmlessKeys(`model model_reasoning_effort model_reasoning_summary model_verbosity model_context_window
	model_auto_compact_token_limit review_model personality service_tier developer_instructions
	project_doc_max_bytes project_doc_fallback_filenames hide_agent_reasoning file_opener tui history`).with(keys{
	"sandbox_mode":                           scale(model.Sets, "workspace-write", "read-only workspace-write danger-full-access"),
	"approval_policy":                        scale(model.Sets, "on-request", "untrusted on-request on-failure never"),
	"web_search":                             scale(model.Sets, "cached", "disabled cached live"),
	"sandbox_workspace_write.network_access": grant,
	"sandbox_workspace_write.writable_roots": widens,
})

var codexSettings = codexProfile.with(harmlessKeys("agents.max_threads agents.max_depth"), keys{
	"profiles":    namedParts("profile", false, codexProfile),
	"mcp_servers": mcpServers,
	"hooks":       hooks,
	"notify":      runs,
})

var codexDecisions = map[string]model.AccessKind{
	"": model.PreApproves, "allow": model.PreApproves, "prompt": model.Asks, "forbidden": model.Denies,
}

// codexPrefixRules reads the calls of prefix_rule. Each decides for the commands that start with its words.
func codexPrefixRules(r *reader, key string, calls model.Value) {
	for _, call := range calls.Items {
		kind, commands := codexDecisions[call.Field("decision").Text], spellOut(call.Field("pattern").Value)
		if kind == "" || commands == nil {
			unknown(r, key, call)
			continue
		}
		for _, command := range commands {
			r.add(model.Access{Kind: kind, Key: key, Value: secret.Command(command), Line: call.Line, Rule: permission("shell", command+" *")})
		}
		isRead := func(field model.Field) bool { return field.Key == "decision" || field.Key == "pattern" }
		call.Fields = slices.DeleteFunc(slices.Clone(call.Fields), isRead)
		r.read(harmlessKeys("justification match not_match"), "", call)
	}
}

// spellOut returns each command that a list of words stands for. An item of the list may be a list of alternatives.
func spellOut(pattern model.Value) (commands []string) {
	const most = 1000
	for i, item := range pattern.Items {
		words := item.Scalars()
		if item.IsScalar() {
			words = []string{item.Text}
		}
		for j, word := range words {
			if strings.Contains(word, " ") {
				words[j] = strconv.Quote(word)
			}
		}
		if i == 0 {
			commands = words
			continue
		}
		if len(commands)*len(words) > most {
			return nil
		}
		var longer []string
		for _, start := range commands {
			for _, word := range words {
				longer = append(longer, start+" "+word)
			}
		}
		commands = longer
	}
	return commands
}

// checkCodexLength needs Document.Above, since Codex reads one file in each folder from the root down.
func checkCodexLength(p Project) {
	most, limit := 32<<10, "32 KiB"
	if own, err := strconv.Atoi(p.Configuration(codexConfig).Field("project_doc_max_bytes").Text); err == nil {
		most, limit = own, strconv.Itoa(own)+" bytes"
	}
	isRead := func(name string) bool {
		isReplaced := p.Page(path.Join(path.Dir(name), codexOverride)) != nil
		return path.Base(name) == codexOverride || path.Base(name) == agentsFile && !isReplaced
	}
	for _, d := range p.Documents {
		if d.Type != model.Context || !d.Parsed || !slices.ContainsFunc(d.Paths(), isRead) {
			continue
		}
		room := most
		for _, above := range d.Above {
			if slices.ContainsFunc(above.Paths(), isRead) {
				room -= above.Size
			}
		}
		if line := lineAtLength(d.Lines, 0, room, func(line string) int { return len(line) }); line > 0 && d.Size > room {
			d.Report(model.CutShort.At(line, "Codex stops reading here, at "+limit+" of AGENTS.md files from the root down",
				"Shorten them, or move a part into a file that it reads when needed."))
		}
	}
}
