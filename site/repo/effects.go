package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/deeds"
	"btdoc/site/read/plain"
	"btdoc/site/read/shell"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// settleEffects lists a file's effects, with those of its hooks and of the shell scripts that it runs.
func (r *Repo) settleEffects(c *candidate) {
	for _, e := range c.OwnEffects {
		c.Effects = append(c.Effects, &e)
	}
	f := effectFinder{Repo: r, candidate: c, scripts: map[string][]deeds.Command{}}
	f.findCommandScripts()
	for _, call := range c.ScriptCalls {
		f.addScript(call.Effect, call.Path, "", nil)
	}
	for _, hook := range c.Settings.AllHooks() {
		if hook.Does == model.Runs {
			f.addHook(hook)
		}
	}
	slices.SortStableFunc(c.Effects, func(a, b *model.Effect) int { return a.Line - b.Line })
	if c.OwnTree.IsWritten() {
		for _, e := range c.Effects {
			e.Node = c.OwnTree.NodeAt(e.Line)
		}
	}
}

type effectFinder struct {
	*Repo
	*candidate
	// scripts has the commands of each that has been read.
	scripts map[string][]deeds.Command
}

// Bounds on what one file's scripts add.
const (
	deepestScript = 3
	mostScripts   = 64
	mostEffects   = 10_000
	largestScript = 256 << 10
)

func (f effectFinder) addHook(hook model.Hook) {
	quote := model.Quote{Line: hook.Line, EndLine: hook.Line}
	at := model.Effect{Quote: quote, When: "On " + hook.Event, IsOwnCondition: true, IsCommand: true}
	f.addCommands(at, deeds.Commands(hook.Action.String()), "", nil)
}

// addCommands adds, at one place of the file, the first command for each deed.
func (f effectFinder) addCommands(at model.Effect, commands []deeds.Command, script string, callers []string) {
	var done model.Deeds
	for _, command := range commands {
		e := at
		e.Text, e.Label, e.Objects, e.Script = command.Text, command.Label(), command.Objects, script
		for _, part := range e.Split(command.Deeds &^ done) {
			f.Effects = append(f.Effects, &part)
		}
		done |= command.Deeds
		if command.Script != "" && len(callers) < deepestScript {
			f.addScript(at, command.Script, script, callers)
		}
	}
}

// addScript takes a script's path as it is written in the file, or in the script that calls it.
func (f effectFinder) addScript(at model.Effect, written, caller string, callers []string) {
	name := f.scriptNamed(written, caller)
	if name == "" || slices.Contains(callers, name) || len(f.Effects) >= mostEffects {
		return
	}
	commands, isKnown := f.scripts[name]
	if !isKnown {
		var isRead bool
		if commands, isRead = f.readScript(name); !isRead {
			f.UnreadScripts = append(f.UnreadScripts, name)
		}
		f.scripts[name] = commands
	}
	f.addCommands(at, commands, name, append(slices.Clone(callers), name))
}

func (f effectFinder) scriptNamed(written, caller string) string {
	word := withoutFolderVariable(written)
	for _, folder := range []string{caller + "/..", f.Skill, f.Plugin, path.Dir(f.Path), tools.ProjectOf(f.Path), "."} {
		if folder == "" || folder == "/.." || word == "" {
			continue
		}
		if real, ok := f.Files.Resolve(path.Join(folder, word)); ok && !f.Files.IsDir(real) && !f.Files.IsUntracked(real) {
			return real
		}
	}
	return ""
}

// readScript returns the commands of a shell script, with their secrets masked.
func (f effectFinder) readScript(name string) (commands []deeds.Command, isRead bool) {
	if len(f.scripts) >= mostScripts || shell.IsScript(name) && !shell.IsShellScript(name) {
		return nil, false
	}
	raw, err := f.Files.Read(name, largestScript)
	if err != nil || len(raw) > largestScript {
		return nil, false
	}
	text, err := plain.Decode(raw)
	first, _, _ := strings.Cut(text, "\n")
	isShell := strings.HasPrefix(first, "#!") && slices.ContainsFunc(strings.Fields(first), shell.IsShell)
	if err != nil || !isShell && !shell.IsShellScript(name) {
		return nil, false
	}
	commands = deeds.Commands(text)
	for i, command := range commands {
		commands[i].Text = secret.Command(command.Text).String()
		program, arguments := secret.EachArgument(command.Words[0], command.Words[1:])
		commands[i].Words = append([]string{program}, arguments...)
	}
	return commands, true
}
