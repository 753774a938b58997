package game

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const (
	sessionWidth = 950
	// A sheet lists at most mostOnSheet characters. Past usualParty it is an open table, where few of them went.
	mostOnSheet, usualParty = 60, 9
)

// sessionSheet records a game session for a whole party.
type sessionSheet struct {
	*ui.ChangeDialog
	party             func() rules.Party
	first, last, next *ui.DateField
	keepToday         *widgets.Check
	rows              []*sessionRow
	lastDay           calendar.Day
}

// EndSession opens the session sheet for the selected party.
func EndSession(u *ui.UI) {
	party := u.Selection.Party
	if h := u.Selection.Chosen(); h != nil && !party.Only && len(u.Selection.Characters) == 1 && h.On(u.Campaign().Today).Party != "" {
		party = rules.PartyNamed(h.On(u.Campaign().Today).Party)
	}
	showSessionOf(u, party, u.Campaign().Calendar.Text(u.Campaign().Today), "")
}

func showSessionOf(u *ui.UI, party rules.Party, first, last string) {
	s := &sessionSheet{
		ChangeDialog: u.NewChangeDialog("End of game session", "Record the session", sessionWidth),
		first:        u.NewDateField(calendar.Never), last: u.NewDateField(calendar.Never), next: u.NewDateField(calendar.Never),
		keepToday: widgets.NewCheck("Keep today where it is: other parties have yet to play these days", false),
	}
	s.first.Entry.Text, s.last.Entry.Text, s.last.LooksAhead, s.next.LooksAhead = first, last, true, true
	s.last.Entry.SetHint("The same day, or +2")
	s.next.Entry.SetHint("Optional; +7 is a week after")
	unlisted := s.listMembers(party)
	if len(u.Campaign().Roster) == 0 {
		u.Fail(errors.New("add the party first"))
		return
	}
	which, picked := ui.NewPartySelect(u.Campaign(), party)
	s.party, which.OnEdit = picked, func() {
		s.Close()
		showSessionOf(u, picked(), s.first.Entry.Text, s.last.Entry.Text)
	}
	s.Add(widgets.Captioned("Party", which), s.first.Captioned("The expedition's first day"), s.last.Captioned("Its last day"))
	s.Add(widgets.Captioned("", sessionTable(s.rows)))
	if unlisted > 0 {
		s.AddParagraph(widgets.Warning, prose.Number(unlisted)+" more are not listed. Pick a party, or select those who went on the roster first.")
	}
	s.Add(s.next.Captioned("Next game"), widgets.Uncaptioned(s.keepToday).Weighted(2))
	s.Preview.Reserve, s.GraveOnly = 22, true
	if len(s.rows) > 0 {
		s.Focus = s.rows[0].hp
	}
	s.Describe, s.StaysOnCancel, s.OnCancel = s.describeRows, true, s.onCancel
	s.OnSaved = func() {
		u.Toast.Say("Session recorded. " + u.Formatter().Fitness(s.party(), max(s.lastDay, u.Campaign().Today)))
	}
	s.Open(s.change)
}

// listMembers lists the selected characters if there are several, or else the party.
func (s *sessionSheet) listMembers(party rules.Party) (unlisted int) {
	u := s.UI
	var members []*replay.History
	for _, h := range u.Campaign().Roster {
		if party.WaitsFor(new(h.On(u.Campaign().Today))) && (len(u.Selection.Characters) < 2 || slices.Contains(u.Selection.Characters, h.ID)) {
			members = append(members, h)
		}
	}
	for _, h := range members[:min(len(members), mostOnSheet)] {
		went := len(u.Selection.Characters) > 1 || len(members) <= usualParty && new(h.On(u.Campaign().Today)).CanPlay()
		s.rows = append(s.rows, newSessionRow(u, h, went))
	}
	return len(members) - len(s.rows)
}

func (s *sessionSheet) change() (rules.Change, error) {
	var read ui.FormReader
	c := s.UI.Campaign()
	x := edit.Expedition{First: read.Date(s.first), KeepToday: s.keepToday.Checked}
	s.last.CountFrom(x.First)
	last, err := s.last.OptionalDay()
	read.Check(err)
	if last == calendar.Never {
		last = x.First
	}
	x.Last, s.lastDay = last, last
	s.next.CountFrom(x.Last)
	for _, row := range s.rows {
		if member, went := row.read(&read, c, &x); went {
			x.Members = append(x.Members, member)
		}
	}
	next, err := s.next.OptionalDay()
	read.Check(err)
	if read.Err != nil {
		return rules.Change{}, read.Err
	}
	ch, err := edit.RecordExpedition(c, x)
	played := func(g rules.Game) bool { return g.Day <= x.Last && journal.SameName(g.Party, s.party().Name) }
	if next != calendar.Never || slices.ContainsFunc(c.Settings.Games, played) {
		ch.Settings = c.Settings.WithGame(rules.Game{Party: s.party().Name, Day: next})
	}
	if next < x.Last && err == nil {
		err = errors.New("the next game is before this expedition ends")
	}
	return ch, err
}

func (s *sessionSheet) describeRows(after *rules.Campaign, ch rules.Change) []widgets.Note {
	var notes []widgets.Note
	for _, row := range s.rows {
		if h := after.History(row.who); h != nil {
			row.preview(prose.For(after), h.Forecast(s.lastDay))
			notes = append(notes, row.blankFigureNote(h.Name))
		}
	}
	for _, e := range ch.Add {
		if step := after.StepOf(&e); step != nil && step.PassesCap() {
			limit, _ := step.MagicCap()
			notes = append(notes, widgets.Note{Tone: widgets.Warning, Text: fmt.Sprintf(
				"%s was knocked out, so magic heals only to %d until a full rest. %d HP is recorded as you typed it.", after.NameOf(e.Who), limit, step.HP)})
		}
		if e.Event == journal.Correct && !after.Rules.On(e.Day).HealsInBed {
			notes = append(notes, widgets.Note{Text: after.NameOf(e.Who) + " is in bed, where nothing heals, so that HP is recorded as a correction.", Tone: widgets.Warning})
		}
	}
	if ch.Today == nil {
		return append(notes, widgets.Note{Text: "Today stays " + after.Calendar.Text(after.Today) + "."})
	}
	return append(notes, widgets.Note{Text: "Today moves to " + after.Calendar.Long(after.Today) + "."})
}

// onCancel makes sure before it throws a filled sheet away.
func (s *sessionSheet) onCancel() {
	const question = "Cancel again to throw these figures away."
	filled := slices.ContainsFunc(s.rows, func(row *sessionRow) bool { return row.hp.Value() != "" || row.fall.Index > 0 })
	if asked := (widgets.Note{Text: question, Tone: widgets.Warning}); filled && !slices.Contains(s.Preview.Notes(), asked) {
		s.SetPreview(asked)
	} else {
		s.Close()
	}
}
