// Package report writes a campaign's state on a date: for the DM, for scripts, and for the players.
package report

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

// Format is a kind of report.
type Format string

// The formats. Markdown and PDF are for the players, and leave out what is the DM's alone.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Markdown Format = "markdown"
	PDF      Format = "pdf"
)

// Write writes a report on the party of a name, or with no name on everyone.
// Its warnings are for the DM, and say what could not be shown as it is.
func (f Format) Write(w io.Writer, c *rules.Campaign, partyName string, day calendar.Day) (warnings []string, err error) {
	if f == Markdown || f == PDF {
		return f.writeHandout(w, c, partyName, day)
	}
	party, err := findParty(c, partyName, day)
	if err != nil {
		return nil, err
	}
	if f == JSON {
		return nil, writeJSON(w, c, party, day)
	}
	return nil, writeText(w, c, party, day)
}

// WriteForDM is Write for a PDF that holds the DM's secrets and deadlines too.
func (f Format) WriteForDM(w io.Writer, c *rules.Campaign, partyName string, day calendar.Day) (warnings []string, err error) {
	if f != PDF {
		return nil, errors.New("--dm goes with --format pdf; the text and json reports are the DM's already")
	}
	party, err := findParty(c, partyName, day)
	if err != nil {
		return nil, err
	}
	return DMSheet(c, party, day).PDF(w)
}

func (f Format) writeHandout(w io.Writer, c *rules.Campaign, partyName string, day calendar.Day) (warnings []string, err error) {
	public, err := ForPlayers(c)
	if err != nil {
		return nil, err
	}
	party, err := findParty(public.Campaign(), partyName, day)
	if err != nil {
		return nil, fmt.Errorf("as far as the players know, %w", err)
	}
	handout := public.Handout(party, day)
	if f == PDF {
		warnings, err = handout.PDF(w)
	} else {
		_, err = fmt.Fprintln(w, strings.Join(handout.Chat(), "\n\n"))
	}
	return append(public.Disclosures(party, day), warnings...), err
}

func findParty(c *rules.Campaign, name string, day calendar.Day) (rules.Party, error) {
	if name == "" {
		return rules.Party{}, nil
	}
	return c.FindParty(name, day)
}
