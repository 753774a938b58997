package recovery

import (
	"slices"
	"strings"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const entriesAtFirst = 20

// items is the scrolling part of the side panel: notices, why that date, scars and entries.
func (p *panel) items() []widgets.Item {
	if p.who == nil {
		return nil
	}
	if len(p.ui.Selection.Characters) > 1 {
		var items []widgets.Item
		for _, h := range p.ui.Selection.AllChosen() {
			s := h.On(p.ui.Selection.Day)
			items = append(items, p.Line(h.Name, p.ui.Formatter().Status(h, &s), prose.Vitals(&s)))
		}
		return items
	}
	return slices.Concat(p.notices(), p.afflictions(), p.orders(), p.dayNotes(), p.why(), p.facts(), p.scars(), p.entries())
}

func (p *panel) notices() []widgets.Item {
	var items []widgets.Item
	u, s := p.ui, &p.state
	alarm, notice := theme.Colors().Alarm, theme.Colors().Notice
	if s.Condition.Down() {
		title, text := prose.Down(s)
		items = append(items, p.Card(alarm, title, text, widgets.Action{}))
	}
	if deadline, has := u.Campaign().DeadlineOf(p.who, s.Day); has && deadline.Needs != rules.Lifting {
		wordings := u.Formatter().Deadline(deadline)
		items = append(items, p.Card(alarm, prose.Capital(wordings[1]), prose.Capital(wordings[0])+".", widgets.Action{}))
	}
	if s.ScarDue {
		items = append(items, p.Card(notice, "Scar check due", u.Formatter().ScarCheck(p.who, s), widgets.Action{Label: "Decide…", Do: u.Bind(p.do.Scar)}))
	}
	if s.Drained != nil && s.Condition.Living() {
		items = append(items, p.Card(notice, "A level drained", u.Formatter().Drained(s), widgets.Action{Label: "Restore…", Do: u.Bind(p.do.Restore)}))
	}
	if limit, capped := s.MagicCap(); capped {
		items = append(items, p.Card(notice, "Magic heals only to "+prose.Number(limit), "After a knockout, until a full rest.", widgets.Action{}))
	}
	return items
}

// orders lists those that the character gives or is a patient of, and offers today's cures.
func (p *panel) orders() (items []widgets.Item) {
	u, today := p.ui, p.ui.Campaign().Today
	for _, order := range edit.OrdersFor(u.Campaign(), p.who.ID) {
		end := func() { u.CommitOrAsk(edit.EndOrders(u.Campaign(), "End an order of care", []*journal.Entry{order})) }
		items = append(items, p.Editable(p.Line("Order of care", u.Formatter().Order(order), ""), false, func() { p.do.EditEntry(u, order) }, end))
	}
	if slices.ContainsFunc(p.who.StepsBetween(today, today), func(s replay.Step) bool { return s.Entry != nil && s.Entry.Planned }) {
		items = append(items, p.Heading("", widgets.Action{Label: "Give today's cures now", Do: u.GiveTodaysCures}))
	}
	return items
}

// afflictions gives each its course, and who nearby can cure it.
func (p *panel) afflictions() (items []widgets.Item) {
	const mostShown, mostLifters = 12, 4
	u, words, afflictions := p.ui, p.ui.Formatter(), p.state.Afflictions()
	for _, a := range afflictions[:min(len(afflictions), mostShown)] {
		fill, course := theme.Colors().Notice, p.who.AsItTurnsOut(a)
		if course.Deadline != calendar.Never {
			fill = theme.Colors().Alarm
		}
		items = append(items, p.Card(fill, prose.Capital(a.Label), words.Course(&course, p.state.Day), widgets.Action{Label: "Cure…", Do: func() { p.do.Lift(u, a) }}))
		if a.Secret {
			items = append(items, p.Heading("Secret", widgets.Action{Label: "Reveal to the players", Do: func() { p.reveal(a.Entry) }}))
		}
		lifters := widgets.Labels(edit.Lifters(u.Campaign(), &p.state, &a), words.Lifter)
		if extra := len(lifters) - mostLifters; extra > 0 {
			lifters = slices.Delete(lifters, mostLifters-1, mostLifters-1+extra) // the temple stays
		}
		if len(lifters) > 0 {
			items = append(items, p.Line("Who can cure it", strings.Join(lifters, "\n"), ""))
		}
	}
	return items
}

func (p *panel) reveal(e *journal.Entry) {
	revealed, ch := *e, rules.Change{Name: "Reveal " + e.Label}
	revealed.Secret = false
	ch.Replace(e, revealed)
	p.ui.Commit(ch, nil)
}

func (p *panel) dayNotes() (items []widgets.Item) {
	for _, e := range p.ui.Campaign().DayNotes(p.ui.Selection.Day) {
		items = append(items, p.Line("Note on the day", e.Note, ""))
	}
	return items
}

func (p *panel) why() []widgets.Item {
	title, lines := p.ui.Formatter().Why(p.who, p.ui.Selection.Day)
	if title == "" {
		return nil
	}
	var retype widgets.Action
	c := p.ui.Campaign()
	if c.Rules.RollsRest() && len(edit.RestRolls(p.who, prose.StoryStart(p.who, p.ui.Selection.Day), c.Today)) > 0 {
		retype = widgets.Action{Label: "Rolls…", Do: p.ui.Bind(p.do.RetypeRest)}
	}
	items := []widgets.Item{p.Heading(title, retype)}
	if spread, known := p.spreads.Of(c, p.who); known && p.ui.Selection.Day == c.Today {
		items = append(items, p.Line("", "90% sure by "+p.ui.Formatter().Date(spread.Sure), ""))
	}
	for _, line := range lines {
		items = append(items, p.Line(line.When, line.What, prose.Number(line.HP)))
	}
	if !p.who.Secret && p.who.Kind != journal.Monster {
		items = append(items, p.Heading("", widgets.Action{Label: "Copy for their player", Do: p.ui.Bind(p.do.CopyStanding)}))
	}
	return items
}

// facts lists those that the campaign has: when the character plays and last played, whose they are, where, and their own gold.
func (p *panel) facts() (items []widgets.Item) {
	words, day := p.ui.Formatter(), p.ui.Selection.Day
	add := func(caption, text string) {
		if text != "" {
			items = append(items, p.Line(caption, prose.Capital(text), ""))
		}
	}
	if f := p.who.Forecast(day); f.CanPlayOn > f.UpOn+1 {
		add("Can play again", words.FitOn(f.CanPlayOn))
	}
	add("Last played", words.LastPlayed(p.who, day))
	add("Whose, and where", prose.Standing(p.who, &p.state))
	if own := words.Ledger.Book(journal.Account{Who: p.who.ID}); own.Opened <= day && day <= words.Ledger.Horizon {
		add("Own purse", prose.Holdings(own, day))
	}
	return items
}

func (p *panel) scars() []widgets.Item {
	var items []widgets.Item
	for i := range p.who.Steps {
		if step := &p.who.Steps[i]; step.Own() && step.Entry.Event == journal.Scar && step.Entry.Note != "" && step.Day <= p.ui.Selection.Day {
			items = append(items, p.Line(p.ui.Formatter().Date(step.Day), step.Entry.Note, ""))
		}
	}
	items = items[max(0, len(items)-entriesAtFirst):]
	if len(items) > 0 {
		items = slices.Insert(items, 0, p.Heading("Scars", widgets.Action{}))
	}
	if p.who.Notes != "" {
		items = append(items, p.Heading("Notes", widgets.Action{}), p.Line("", p.who.Notes, ""))
	}
	return items
}

// entries lists the character's entries, the latest first.
func (p *panel) entries() []widgets.Item {
	u, steps := p.ui, p.who.Steps
	items := []widgets.Item{p.Heading("Entries", widgets.Action{Label: "Add…", Do: u.Bind(p.do.AddEntry)})}
	for i := len(steps) - 1; i >= 0; i-- {
		if len(items) > p.entriesShown {
			return append(items, p.Heading("", widgets.Action{Label: "Show earlier entries", Do: func() {
				p.entriesShown *= 3
				p.List.SetItems(p.items())
			}}))
		}
		if steps[i].Entry != nil && !steps[i].Expected() && steps[i].Entry.Event != journal.RestRoll {
			items = append(items, p.entryItem(&steps[i]))
		}
	}
	if len(items) == 1 {
		items = append(items, p.Line("", "None yet. Type –7 above for a wound.", ""))
	}
	return items
}

func (p *panel) entryItem(step *replay.Step) widgets.Item {
	u, e := p.ui, step.Entry
	text := u.Formatter().Entry(e, step)
	if step.Fault != replay.NoFault {
		text += ". " + step.Fault.String()
	}
	return p.Editable(p.Line(prose.Join(", ", u.Formatter().Date(e.Day), prose.Secrecy(e)), text, ""), step.Fault != replay.NoFault,
		func() { p.do.EditEntry(u, e) }, func() { u.DeleteEntry(e) })
}
