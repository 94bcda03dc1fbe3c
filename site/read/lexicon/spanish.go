package lexicon

// Of Spanish, btdoc knows only the headings of procedures and steps.
func init() {
	languages = append(languages, &Language{
		lists: map[List]string{
			ProcedureHeadings: "pasos, proceso, flujo",
			StepNouns:         "etapa, paso, fase",
		},
	})
}
