package lexicon

// Of Russian, btdoc knows only the headings of procedures and steps.
func init() {
	languages = append(languages, &Language{
		lists: map[List]string{
			ProcedureHeadings: "шаги",
			StepNouns:         "шаг, этап",
		},
	})
}
