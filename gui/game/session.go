package game

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const (
	sessionWidth = 1040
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
	details           *sessionDetails
	caught            []journal.Entry
	lastDay           calendar.Day
	// opened is the game that is reopened, as it was then; its Replaces is 0 for a new one.
	opened edit.Expedition
}

// EndSession opens the session sheet for the selected party.
func EndSession(u *ui.UI) {
	c, party := u.Campaign(), u.Selection.Party
	if h := u.Selection.Chosen(); h != nil && !party.Only && len(u.Selection.Characters) == 1 && h.PartyOn(c.Today) != "" {
		party = rules.PartyNamed(h.PartyOn(c.Today))
	}
	if len(c.Roster) == 0 {
		u.Fail(errors.New("add the party first"))
		return
	}
	showSheet(u, party, edit.Expedition{Number: c.NextGameNumber(), First: c.Today, Last: calendar.Never, RealDate: calendar.RealDateOf(u.Now())})
}

// Reopen opens a game that has been recorded in the session sheet.
func Reopen(u *ui.UI, number int) {
	game := u.Campaign().PlayedGame(number)
	if game == nil {
		u.Fail(edit.ErrGameGone)
		return
	}
	x := edit.ReopenGame(u.Campaign(), game)
	showSheet(u, rules.Party{Name: x.Party, Only: x.Party != ""}, x)
}

func showSheet(u *ui.UI, party rules.Party, x edit.Expedition) {
	title, confirm := "End of game session", "Record the session"
	if x.Replaces != 0 {
		title, confirm = "Game "+prose.Number(x.Number), "Save"
	}
	s := &sessionSheet{
		ChangeDialog: u.NewChangeDialog(title, confirm, sessionWidth), opened: x, party: func() rules.Party { return party },
		first: u.NewDateField(x.First), last: u.NewDateField(x.Last), next: u.NewDateField(calendar.Never),
		keepToday: widgets.NewCheck("Keep today where it is: other parties have yet to play these days", x.KeepToday),
	}
	s.last.LooksAhead, s.next.LooksAhead = true, true
	s.last.Entry.SetHint("The same day, or +2")
	s.next.Entry.SetHint("Optional; +7 is a week after")
	unlisted := s.listMembers(party)
	s.addDates(party)
	s.Add(widgets.Captioned("", sessionTable(s.rows)))
	if unlisted > 0 {
		s.AddParagraph(widgets.Warning, prose.Number(unlisted)+" more are not listed. Pick a party, or select those who went on the roster first.")
	}
	if len(s.rows) > 0 {
		s.AddButton("An affliction…", s.askForAffliction)
	}
	s.details = addSessionDetails(s.ChangeDialog, &x, party)
	if x.Replaces == 0 {
		s.Add(s.next.Captioned("Next game"), widgets.Uncaptioned(s.keepToday).Weighted(2))
		s.OnSaved = func() {
			u.Toast.Say("Session recorded. " + u.Formatter().Fitness(s.party(), max(s.lastDay, u.Campaign().Today)))
		}
	}
	s.Preview.Reserve, s.GraveOnly = 22, x.Replaces == 0
	if len(s.rows) > 0 {
		s.Focus = s.rows[s.firstWhoWent()].hp
	}
	s.Describe, s.StaysOnCancel, s.OnCancel = s.describeRows, true, s.onCancel
	s.Open(s.change)
}

// firstWhoWent is the index of the first row that is ticked, or else 0.
func (s *sessionSheet) firstWhoWent() int {
	return max(0, slices.IndexFunc(s.rows, func(row *sessionRow) bool { return row.went.Checked }))
}

// addDates also offers the other parties, unless the game has been recorded.
func (s *sessionSheet) addDates(party rules.Party) {
	first, last := s.first.Captioned("The expedition's first day"), s.last.Captioned("Its last day")
	if s.opened.Replaces != 0 {
		s.Add(first, last)
		return
	}
	which, picked := ui.NewPartySelect(s.UI.Campaign(), party)
	s.party = picked
	which.OnEdit = func() {
		x := s.opened
		s.details.read(new(ui.FormReader), &x)
		if day, err := s.first.Day(); err == nil {
			x.First = day
		}
		if day, err := s.last.OptionalDay(); err == nil {
			x.Last = day
		}
		x.Account = journal.Account{}
		s.Close()
		showSheet(s.UI, picked(), x)
	}
	s.Add(widgets.Captioned("Party", which), first, last)
}

// listMembers lists those who went to a reopened game, and the selected characters if there are several, or else the party.
// It goes by the first morning, so that someone who has fallen since is still there, and ticked.
func (s *sessionSheet) listMembers(party rules.Party) (unlisted int) {
	u, x := s.UI, &s.opened
	picked := x.Replaces == 0 && len(u.Selection.Characters) > 1
	recorded := map[journal.CharacterID]edit.Homecoming{}
	for _, m := range x.Members {
		recorded[m.Who] = m
	}
	var members []*replay.History
	for _, h := range u.Campaign().Roster {
		present := party.WaitsFor(new(h.Morning(x.First))) || party.WaitsFor(new(h.On(x.First)))
		if recorded[h.ID].Who != 0 || present && (!picked || slices.Contains(u.Selection.Characters, h.ID)) {
			members = append(members, h)
		}
	}
	for i, h := range members {
		m, went := recorded[h.ID]
		if i >= mostOnSheet && !went {
			continue
		}
		if x.Replaces == 0 {
			went = picked || len(members) <= usualParty && couldSetOut(h, x.First)
		}
		s.rows = append(s.rows, newSessionRow(u, h, m, went))
	}
	return len(members) - len(s.rows)
}

// couldSetOut holds for someone who can play on a day, or who could until they fell.
func couldSetOut(h *replay.History, day calendar.Day) bool {
	morning, now := h.Morning(day), h.On(day)
	return now.CanPlay() || morning.CanPlay() && !now.IsUp()
}

func (s *sessionSheet) change() (rules.Change, error) {
	var read ui.FormReader
	c := s.UI.Campaign()
	x := edit.Expedition{Replaces: s.opened.Replaces, Party: s.party().Name, First: read.Date(s.first), KeepToday: s.keepToday.Checked}
	s.details.read(&read, &x)
	x.Caught = slices.DeleteFunc(slices.Clone(s.caught), func(e journal.Entry) bool {
		return !slices.ContainsFunc(s.rows, func(row *sessionRow) bool { return row.who == e.Who && row.went.Checked })
	})
	s.last.CountFrom(x.First)
	last, err := s.last.OptionalDay()
	read.CheckField(s.last.Entry, err)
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
	read.CheckField(s.next.Entry, err)
	if read.Err != nil {
		return rules.Change{}, read.Err
	}
	ch, err := edit.RecordExpedition(c, x)
	if err != nil || x.Replaces != 0 {
		return ch, s.atCell(err)
	}
	played := func(g rules.Game) bool { return g.Day <= x.Last && journal.SameName(g.Party, s.party().Name) }
	if next != calendar.Never || slices.ContainsFunc(c.Settings.Games, played) {
		ch.Settings = c.Settings.WithGame(rules.Game{Party: s.party().Name, Day: next})
	}
	if next < x.Last {
		read.CheckField(s.next.Entry, errors.New("the next game is before this expedition ends"))
	}
	return ch, read.Err
}

// atCell points an error about one figure at its field.
func (s *sessionSheet) atCell(err error) error {
	if errors.Is(err, edit.ErrNumberTaken) {
		return &ui.FieldError{Field: s.details.number, Err: err}
	}
	if wrong, ok := errors.AsType[*edit.CellError](err); ok {
		for _, row := range s.rows {
			if row.who == wrong.Who.ID {
				return &ui.FieldError{Field: row.field(wrong.Cell), Err: err}
			}
		}
	}
	return err
}

func (s *sessionSheet) describeRows(after *rules.Campaign, ch rules.Change) []widgets.Note {
	notes := ui.DescribeAfflictions(after, ch)
	for _, row := range s.rows {
		if h := after.History(row.who); h != nil {
			row.preview(prose.For(after), h.Forecast(s.lastDay))
			notes = append(notes, row.blankFigureNote(h.Name), row.belowZeroNote(h.Name), row.classNote(h))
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
	if s.opened.Replaces != 0 {
		return notes
	}
	if ch.Today == nil {
		return append(notes, widgets.Note{Text: "Today stays " + after.Calendar.Text(after.Today) + "."})
	}
	return append(notes, widgets.Note{Text: "Today moves to " + after.Calendar.Long(after.Today) + "."})
}

// askForAffliction rolls its dice at once, so that the sheet shows the real dates.
func (s *sessionSheet) askForAffliction() {
	d := widgets.NewDialog("An affliction", "Add to the sheet", ui.MediumDialog)
	who := widgets.NewSelect(s.firstWhoWent(), widgets.Labels(s.rows, func(row *sessionRow) string { return s.UI.Campaign().NameOf(row.who) })...)
	d.Add(widgets.Captioned("Who", who))
	fields := s.UI.AddAfflictionFields(d, "")
	d.OnConfirm = func() {
		var read ui.FormReader
		row := s.rows[who.Index]
		entries := fields.Read(&read, s.lastDay, row.who, dice.RandomTotal)
		if read.Err != nil {
			d.SetPreview(ui.ErrorNote(read.Err))
			return
		}
		d.Close()
		s.caught = append(s.caught, entries...)
		row.went.SetChecked(true)
		s.UI.Focus(row.hp)
		s.OnChange()
	}
	s.UI.Dialogs.Show(d)
}

// onCancel makes sure before it throws a filled sheet away.
func (s *sessionSheet) onCancel() {
	const question = "Cancel again to throw these figures away."

	if asked := (widgets.Note{Text: question, Tone: widgets.Warning}); s.HoldsWork && !slices.Contains(s.Preview.Notes(), asked) {
		s.SetPreview(asked)
	} else {
		s.Close()
	}
}
