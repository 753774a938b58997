package report

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

func writeText(w io.Writer, c *rules.Campaign, party rules.Party, day calendar.Day) error {
	var out, rows bytes.Buffer
	t := prose.For(c).AsOf(day)
	fmt.Fprintf(&out, "%s: %s\n%s\n\n", c.Settings.Name, c.Calendar.Long(day), t.Fitness(party, day))
	table := tabwriter.NewWriter(&rows, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Name\tHP\tState\tBack")
	for _, m := range members(c, party, day) {
		state := t.Status(m.who, &m.State)
		if m.ScarDue {
			state += ", scar check due"
		}
		fmt.Fprintf(table, "%s\t%s%d/%d\t%s\t%s\n", m.who.Name, prose.Estimate(&m.State), m.HP, m.MaxHP, state, t.Outlook(&m.Forecast)[0])
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for line := range strings.Lines(rows.String()) {
		fmt.Fprintln(&out, strings.TrimRight(line, " \n"))
	}
	for i, book := range books(c, party, day) {
		if i == 0 {
			fmt.Fprintln(&out, "\nAccounts")
		}
		fmt.Fprintf(&out, "%s: %s\n", c.AccountName(book.Account), prose.Holdings(book, day))
	}
	for i, p := range problems(c, party, day) {
		if i == 0 {
			fmt.Fprintln(&out, "\nProblems")
		}
		fmt.Fprintln(&out, t.Problem(p))
	}
	_, err := out.WriteTo(w)
	return err
}
