package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func completionCommand() command {
	shells := map[string]func() string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
	return command{
		name: "completion", arguments: "bash|zsh|fish", summary: "Print a script that completes btdoc in a shell",
		details: "Load it from the shell's start-up file.", words: []string{"bash", "zsh", "fish"},
		examples: `  eval "$(btdoc completion bash)"
  eval "$(btdoc completion zsh)"
  btdoc completion fish | source`,
		setup: func(*pflag.FlagSet) func(*console, []string) error {
			return func(c *console, args []string) error {
				if len(args) != 1 || shells[args[0]] == nil {
					return usageError("name a shell: bash, zsh or fish")
				}
				return c.print(shells[args[0]]())
			}
		},
	}
}

// An option is a flag, as completion needs it.
type option struct {
	long, short, usage string
	takesValue         bool
	values             string // separated by spaces; "" completes to a file name
}

func (cmd command) options() (options []option) {
	flags, _ := cmd.flags()
	flags.VisitAll(func(flag *pflag.Flag) {
		_, usage := pflag.UnquoteUsage(flag)
		usage, _, _ = strings.Cut(usage, " (default")
		o := option{long: flag.Name, short: flag.Shorthand, usage: usage, takesValue: flag.NoOptDefVal == ""}
		if c, ok := flag.Value.(*choice); ok {
			o.values = strings.Join(c.options, " ")
		} else if flag.Name == "ignore" {
			o.values = strings.Join(ruleCodes(), " ")
		}
		options = append(options, o)
	})
	return options
}

// quoted returns text as one word for any of the three shells.
func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func bashCompletion() string {
	var names []string
	var values, flags strings.Builder
	for _, cmd := range commands() {
		var longs []string
		for _, o := range cmd.options() {
			longs = append(longs, "--"+o.long)
			if o.values != "" {
				fmt.Fprintf(&values, "    '%s --%s') words='%s' ;;\n", cmd.name, o.long, o.values)
			}
		}
		if cmd.words != nil {
			fmt.Fprintf(&values, "    '%s %[1]s') words='%s' ;;\n", cmd.name, strings.Join(cmd.words, " "))
		}
		names = append(names, cmd.name)
		fmt.Fprintf(&flags, "    '%s -'*) words='%s' ;;\n", cmd.name, strings.Join(longs, " "))
	}
	return fmt.Sprintf(`_btdoc() {
  local current=${COMP_WORDS[COMP_CWORD]} words=
  case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}" in
%s  esac
  case "${COMP_WORDS[1]} $current" in
%s  esac
  if [ "$COMP_CWORD" = 1 ]; then words='%s --help --version'; fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _btdoc btdoc
`, &values, &flags, strings.Join(names, " "))
}

func zshCompletion() string {
	var names, cases strings.Builder
	for _, cmd := range commands() {
		fmt.Fprintf(&names, "    %s\n", quoted(cmd.name+":"+cmd.summary))
		fmt.Fprintf(&cases, "    %s) _arguments", cmd.name)
		for _, o := range cmd.options() {
			spec := "[" + strings.ReplaceAll(o.usage, ":", `\:`) + "]"
			if o.values != "" {
				spec += ":value:(" + o.values + ")"
			} else if o.takesValue {
				spec += ":value:_files"
			}
			fmt.Fprintf(&cases, " \\\n      %s", quoted("*--"+o.long+spec))
			if o.short != "" {
				fmt.Fprintf(&cases, " %s", quoted("-"+o.short+spec))
			}
		}
		rest := "*:file:_files"
		if cmd.words != nil {
			rest = "1:word:(" + strings.Join(cmd.words, " ") + ")"
		}
		fmt.Fprintf(&cases, " %s ;;\n", quoted(rest))
	}
	return fmt.Sprintf(`#compdef btdoc
_btdoc() {
  local -a names=(
%s  )
  if (( CURRENT == 2 )); then _describe command names; return; fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
%s  esac
}
if [[ $funcstack[1] == _btdoc ]]; then _btdoc "$@"; else compdef _btdoc btdoc; fi
`, &names, &cases)
}

func fishCompletion() string {
	var b strings.Builder
	for _, cmd := range commands() {
		fmt.Fprintf(&b, "complete -c btdoc -f -n __fish_use_subcommand -a %s -d %s\n", cmd.name, quoted(cmd.summary))
		within := "complete -c btdoc -n '__fish_seen_subcommand_from " + cmd.name + "'"
		if cmd.words != nil {
			fmt.Fprintf(&b, "%s -f -a %s\n", within, quoted(strings.Join(cmd.words, " ")))
		}
		for _, o := range cmd.options() {
			fmt.Fprintf(&b, "%s -l %s -d %s", within, o.long, quoted(o.usage))
			if o.short != "" {
				b.WriteString(" -s " + o.short)
			}
			if o.values != "" {
				b.WriteString(" -x -a " + quoted(o.values))
			} else if o.takesValue {
				b.WriteString(" -r")
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}
