package report

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/prose"
)

type jsonPlan struct {
	Days    *int          `json:"days"`
	Cost    int           `json:"cost"`
	Potions int           `json:"potions"`
	LeftOut []jsonLeftOut `json:"left_out"`
	Odds    []jsonChance  `json:"odds"`
}

type jsonLeftOut struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

type jsonChance struct {
	Days   int     `json:"days"`
	Chance float64 `json:"chance"`
}

// WritePlan writes a plan and its odds, as text or as JSON.
func (f Format) WritePlan(w io.Writer, p *care.Plan, odds care.Odds) error {
	t := prose.For(p.Resting)
	out := jsonPlan{Cost: p.Gold, Potions: p.Potions, LeftOut: []jsonLeftOut{}, Odds: []jsonChance{}}
	if p.Ready != calendar.Never {
		out.Days = new(int(p.Ready - t.Today))
	}
	for _, left := range p.LeftOut {
		out.LeftOut = append(out.LeftOut, jsonLeftOut{left.Who.Name, t.LeftOut(p, left)})
	}
	for days, chance := range odds.By {
		const places = 10_000
		if chance > 0 {
			out.Odds = append(out.Odds, jsonChance{days, math.Floor(chance*places) / places})
		}
	}
	if f == JSON {
		return writeIndented(w, out)
	}
	var text bytes.Buffer
	if len(p.Counted) > 0 {
		fmt.Fprintf(&text, "%s on average: %s. %s.\nWith rest alone: %s.\n", prose.Capital(prose.Target(p.Target)), t.FitOn(p.Ready), t.Surely(odds), t.FitOn(p.RestAlone))
	}
	fmt.Fprintf(&text, "%s.\n", prose.Spending(p))
	for _, left := range out.LeftOut {
		fmt.Fprintf(&text, "Left out: %s. %s\n", left.Name, left.Reason)
	}
	for _, warning := range prose.StillDoomed(p) {
		fmt.Fprintln(&text, warning)
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, line := range t.Care(p.Cures) {
		fmt.Fprintf(table, "%s\t%s\n", t.Date(line.Day), line.Text)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := text.WriteTo(w)
	return err
}
