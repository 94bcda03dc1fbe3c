package repo

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
	"btdoc/site/read/shell"
	"btdoc/site/tools"
)

// This file finds the repository's own files that settings name, and that hooks, servers and inline commands run.

// A Use says how a tool comes to use a file without being asked.
type Use uint8

// The uses, from the weakest.
const (
	// Shown is a file whose content a setting or a command puts into the context.
	Shown Use = iota + 1
	// Consulted is a file that a hook or a server is given.
	Consulted
	// NamedByScript is a script that one which runs unasked may run in turn.
	NamedByScript
	// Run is a program that a command names.
	Run
)

// UsedUnasked returns those files, by their paths. It is for after Scan.
func (r *Repo) UsedUnasked() map[string]Use {
	f := useFinder{Repo: r, uses: map[string]Use{}, followed: map[string]bool{}}
	for _, d := range r.Compared() {
		folders := append([]string{tools.ProjectOf(d.Path), d.Plugin, d.Skill, path.Dir(d.Path), "."}, r.pluginsListedIn(d)...)
		for _, settings := range d.Settings.InForce() {
			f.followSettings(settings, folders, d.IsConfig && !r.candidates[d.Path].kind.IsManifest())
		}
	}
	return f.uses
}

// pluginsListedIn returns the folders of the plugins whose entries in a marketplace run something.
func (r *Repo) pluginsListedIn(marketplace *model.Document) (folders []string) {
	if !marketplace.Settings.GrantsOrRuns() || !r.candidates[marketplace.Path].kind.IsManifest() {
		return nil
	}
	for _, p := range r.Plugins {
		if slices.ContainsFunc(p.Listings, func(l model.Listing) bool { return l.Settings.GrantsOrRuns() }) {
			folders = append(folders, p.Path)
		}
	}
	return folders
}

type useFinder struct {
	*Repo
	uses map[string]Use
	// followed has the scripts and tasks that have been read.
	followed map[string]bool
}

func (f useFinder) note(name string, use Use) { f.uses[name] = max(f.uses[name], use) }

// followSettings takes the folders from which a path may start. namesFiles says that any value may be a path.
func (f useFinder) followSettings(settings model.Settings, folders []string, namesFiles bool) {
	from := func(folder string) []string {
		return append([]string{path.Join(folders[0], withoutFolderVariable(folder))}, folders...)
	}
	own := folders
	for _, other := range settings.Others {
		if other.Key == "cwd" {
			own = from(other.Value.Unmasked())
		} else if namesFiles {
			f.followValue(other.Value.Unmasked(), folders)
		}
	}
	for _, a := range settings.Of(model.Runs) {
		f.followCommand(a.Value.Unmasked(), own, map[bool]Use{true: Shown, false: Consulted}[a.Key == ""])
	}
	for _, hook := range settings.Hooks {
		if hook.Does == model.Runs {
			f.followCommand(hook.Action.Unmasked(), from(hook.Folder.Unmasked()), Consulted)
		}
	}
}

var pathInValue = phrase.Pattern(`[\w.*][\w./*-]*\.\w+`)

func (f useFinder) followValue(value string, folders []string) {
	for _, word := range pathInValue().FindAllString(value, -1) {
		for _, name := range f.filesNamed(word, folders) {
			if IsInstructionText(path.Base(name)) || path.Ext(name) == ".txt" {
				f.note(name, Shown)
			}
		}
	}
}

// PackageFile runs only what stands under its key "scripts".
const PackageFile = "package.json"

var (
	// taskFiles has the file in which each of these programs finds what to run.
	taskFiles = map[string]string{
		"make": "Makefile", "just": "justfile", "task": "Taskfile.yml",
		"npm": PackageFile, "pnpm": PackageFile, "yarn": PackageFile, "bun": PackageFile,
	}
	// These programs may be given a folder or a module in place of a file.
	interpreters = phrase.Set("go node bun deno python python3 uv tsx")
)

// followCommand notes the files that a command line names. One that is no script gets the given use.
func (f useFinder) followCommand(line string, folders []string, ofData Use) {
	for _, command := range shell.Commands(line) {
		program := shell.Program(command.Words[0])
		for _, word := range command.Words[1:] { // a later word, or a later command, may start from a folder that this one names
			folders = slices.Concat(folders, f.foldersNamed(word, folders))
		}
		for _, name := range f.filesNamed(taskFiles[program], folders) {
			f.note(name, Run)
			f.followTasks(name, command.Words[1:])
		}
		for i, word := range command.Words {
			names := f.filesNamed(word, folders)
			if i > 1 && interpreters[program] && (command.Words[i-1] == "-m" || strings.HasPrefix(word, "./")) {
				names = append(names, f.modulesNamed(word, "", folders)...)
			}
			for _, name := range names {
				if i > 0 && !isScript(name) {
					f.note(name, ofData)
					continue
				}
				f.followScript(name, Run, folders)
				folders = append(slices.Clone(folders), path.Dir(name)) // a launcher may take the name of a script beside it
			}
		}
	}
	for _, glob := range globInCommand().FindAllString(line, -1) { // also that of a loop, which is no command's word
		for _, name := range slices.DeleteFunc(f.filesNamed(glob, folders), func(name string) bool { return !isScript(name) }) {
			f.followScript(name, NamedByScript, folders)
		}
	}
}

var globInCommand = phrase.Pattern(`[\w.-][\w./-]*/\*\.\w+`)

// followTasks follows the scripts of a package that a command's arguments name.
func (f useFinder) followTasks(file string, arguments []string) {
	if path.Base(file) != PackageFile {
		return
	}
	for _, task := range f.readJSON(file).Field("scripts").Fields {
		bare := strings.TrimPrefix(strings.TrimPrefix(task.Key, "pre"), "post")
		if key := file + " " + task.Key; !f.followed[key] && (slices.Contains(arguments, task.Key) || slices.Contains(arguments, bare)) {
			f.followed[key] = true
			f.followCommand(task.Text, []string{path.Dir(file)}, 0)
		}
	}
}

func isScript(name string) bool {
	extension := path.Ext(name)
	return shell.IsScript(name) || extension == ".go" || extension == "" && strings.Contains(name, "/")
}

// withoutFolderVariable drops what stands for a folder, such as $ROOT/ or $(pwd)/, and a flag before a path.
func withoutFolderVariable(word string) string {
	word = strings.ReplaceAll(word[strings.LastIndexByte(word, '=')+1:], `\`, "/")
	if at := strings.LastIndexAny(word, "$)}%`"); at >= 0 {
		_, word, _ = strings.Cut(word[at:], "/")
	}
	return word
}

// filesNamed returns each file that a path or a glob may name from one of the folders, and the links on the way.
func (f useFinder) filesNamed(word string, folders []string) (names []string) {
	word = withoutFolderVariable(word)
	for _, folder := range folders {
		name := path.Join(folder, word)
		if folder == "" || word == "" {
			continue
		}
		if real, ok := f.Files.Resolve(name); ok && !f.Files.IsDir(real) {
			names = append(names, real, name)
		} else if base, _ := doublestar.SplitPattern(name); strings.Contains(word, "/") && strings.Contains(word, "*") {
			isOther := func(other string) bool { return !doublestar.MatchUnvalidated(name, other) }
			names = append(names, slices.DeleteFunc(slices.Clone(f.pathsUnder(base)), isOther)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f useFinder) foldersNamed(word string, folders []string) (named []string) {
	for _, folder := range folders {
		name := path.Join(folder, withoutFolderVariable(word))
		if folder != "" && f.Files.IsDir(name) && !slices.Contains(folders, name) && !slices.Contains(named, name) {
			named = append(named, name)
		}
	}
	return named
}

// modulesNamed returns the files that a module's name may stand for, in a file with the given extension.
func (f useFinder) modulesNamed(word, extension string, folders []string) (names []string) {
	spellings := []string{word + extension, word + "/index.js", word + "/index.ts", word + "/*.go"}
	if !strings.Contains(word, "/") {
		module := strings.ReplaceAll(strings.TrimLeft(word, "."), ".", "/")
		spellings = []string{module + ".py", module + "/__main__.py", module + "/__init__.py"}
	}
	for _, spelling := range spellings {
		names = append(names, f.filesNamed(spelling, folders)...)
	}
	return names
}

var wordInScript = phrase.Pattern(`[\w.][\w./-]*`)

// followScript finds the files that a script may use.
// Any word in it may be the name of one, since btdoc reads no language's imports.
func (f useFinder) followScript(name string, use Use, folders []string) {
	f.note(name, use)
	if f.followed[name] {
		return
	}
	f.followed[name] = true
	raw, _ := f.Files.Read(name, plain.MaxBytes)
	around := append([]string{path.Dir(name)}, folders...)
	words := wordInScript().FindAllString(string(raw), -1)
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		others := f.filesNamed(word, around)
		if path.Ext(name) == ".py" || strings.HasPrefix(word, "./") || strings.HasPrefix(word, "../") {
			others = append(others, f.modulesNamed(word, path.Ext(name), around)...)
		}
		for _, other := range others {
			if isScript(other) {
				f.followScript(other, NamedByScript, folders)
			}
		}
	}
}
