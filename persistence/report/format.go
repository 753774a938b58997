// Package report writes a campaign's state on a date: for the DM, for scripts, and for the players.
package report

import (
	"fmt"
	"io"
	"strings"

	"bedrest/rules"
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

// Write writes a report on a party. Its warnings say what could not be shown as it is.
func (f Format) Write(w io.Writer, c *rules.Campaign, party rules.Party, day rules.Day) (warnings []string, err error) {
	switch f {
	case Text:
		return nil, writeText(w, c, party, day)
	case JSON:
		return nil, writeJSON(w, c, party, day)
	default:
	}
	public, err := ForPlayers(c)
	if err != nil {
		return nil, err
	}
	if f == PDF {
		return public.Handout(party, day).PDF(w)
	}
	_, err = fmt.Fprintln(w, strings.Join(public.Handout(party, day).Chat(), "\n\n"))
	return nil, err
}
