package report

import (
	"fmt"
	"io"
	"text/tabwriter"

	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

// WritePassage tells what was cast and rolled as time passed, and what came due.
func WritePassage(w io.Writer, before, after *rules.Campaign, p *edit.Passage) error {
	t, table := prose.For(after), tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for i := range p.Given {
		e := after.Entry(p.Given[i].Moment)
		fmt.Fprintf(table, "%s\t%s\t%s\n", t.Date(e.Day), t.NameOf(e.Who), t.Entry(e, after.StepOf(e)))
	}
	for _, r := range after.CameDue(before.Today, after.Today) {
		fmt.Fprintf(table, "%s\t%s\t%s\n", t.Date(r.Day), t.NameOf(r.Entry.Who), t.Reminder(r))
	}
	fmt.Fprintln(table, prose.Join(" ", prose.Passed(before, after), prose.NotGiven(p)))
	return table.Flush()
}
