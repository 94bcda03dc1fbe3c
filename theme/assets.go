package theme

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed templates styles scripts/*.js scripts/*/*.js
var assets embed.FS

// Templates returns the source of the page templates.
func Templates() string {
	return join("templates", ".html", "frame parts document graphs lists settings notation context")
}

func join(dir, extension, names string) string {
	var b strings.Builder
	for name := range strings.FieldsSeq(names) {
		b.WriteString(readAsset(dir + "/" + name + extension))
	}
	return b.String()
}

func readAsset(name string) string {
	content, err := assets.ReadFile(name)
	if err != nil {
		panic(err) // the files are compiled in
	}
	return string(content)
}

// Styles returns the site's style sheet, with the editor's rules if edit is set.
func Styles(edit bool) string {
	names := "frame index document prose glance run catalog figure graph context search"
	if edit {
		names += " editor"
	}
	names += " print"
	generated := colorVariables() + roleClasses() + standaloneRule() + iconCSS() + DiagramCSS(Page, Roles, true)
	return generated + join("styles", ".css", names)
}

// colorVariables names the diagram's colours for the rest of the page.
func colorVariables() string {
	var variables []string
	add := func(name string, c Color) { variables = append(variables, "--"+name+":"+c.In(Page)) }
	add("paper", Background)
	add("text", textColor)
	add("muted", mutedColor)
	for _, role := range Roles {
		name, colors := string(role), palettes[role]
		add(name, colors.strong)
		add(name+"-fill", colors.fill)
		add(name+"-line", colors.outline)
	}
	return ":root{" + strings.Join(variables, ";") + "}"
}

// roleClasses lets an element take a role's colours by its class.
func roleClasses() string {
	const rule = ".%[1]s{--role:var(--%[1]s);--role-fill:var(--%[1]s-fill);--role-line:var(--%[1]s-line)}"
	var b strings.Builder
	for _, role := range Roles {
		fmt.Fprintf(&b, rule, role)
	}
	return b.String()
}

// standaloneRule carries the style sheet of a downloaded diagram, since a page opened from disk cannot fetch one.
func standaloneRule() string {
	quotable := strings.ReplaceAll(DiagramCSS(Auto, Roles, true), `"`, "'")
	return `figure [download]{--standalone:"` + quotable + `"}`
}
