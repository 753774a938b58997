package gui

import (
	"slices"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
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
	if len(p.w.Selection.Characters) > 1 {
		var items []widgets.Item
		for _, h := range p.w.Selection.AllChosen() {
			s := h.On(p.w.Selection.Day)
			items = append(items, p.line(h.Name, p.w.teller().Status(h, &s), prose.Vitals(&s)))
		}
		return items
	}
	return slices.Concat(p.notices(), p.why(), p.scars(), p.entries())
}

func (p *panel) notices() []widgets.Item {
	var items []widgets.Item
	w, s := p.w, &p.state
	alarm, notice := theme.Colors().Alarm, theme.Colors().Notice
	if s.Condition.Down() {
		title, text := prose.Down(s)
		items = append(items, p.card(alarm, title, text, action{}))
	}
	if s.ScarDue {
		items = append(items, p.card(notice, "Scar check due", w.teller().ScarCheck(p.who, s), action{"Decide…", w.bind(p.do.Scar)}))
	}
	if limit, capped := s.MagicCap(); capped {
		items = append(items, p.card(notice, "Magic heals only to "+prose.Number(limit), "After a knockout, until a full rest.", action{}))
	}
	if slices.ContainsFunc(p.who.StepsBetween(w.Campaign().Today, w.Campaign().Today), func(s replay.Step) bool { return s.Entry != nil && s.Entry.Planned }) {
		items = append(items, p.card(notice, "Cures planned for today", "They count at their average until rolled.", action{"Roll…", w.rollDueCures}))
	}
	return items
}

func (p *panel) why() []widgets.Item {
	title, lines := p.w.teller().Why(p.who, p.w.Selection.Day)
	if title == "" {
		return nil
	}
	items := []widgets.Item{p.heading(title, action{})}
	for _, line := range lines {
		items = append(items, p.line(line.When, line.What, prose.Number(line.HP)))
	}
	return items
}

func (p *panel) scars() []widgets.Item {
	var items []widgets.Item
	for i := range p.who.Steps {
		if step := &p.who.Steps[i]; step.Own() && step.Entry.Event == journal.Scar && step.Entry.Note != "" && step.Day <= p.w.Selection.Day {
			items = append(items, p.line(p.w.teller().Date(step.Day), step.Entry.Note, ""))
		}
	}
	if items = items[max(0, len(items)-entriesAtFirst):]; len(items) > 0 {
		items = slices.Insert(items, 0, p.heading("Scars", action{}))
	}
	if p.who.Notes != "" {
		items = append(items, p.heading("Notes", action{}), p.line("", p.who.Notes, ""))
	}
	return items
}

// entries lists the character's entries, the latest first.
func (p *panel) entries() []widgets.Item {
	w, steps := p.w, p.who.Steps
	items := []widgets.Item{p.heading("Entries", action{"Add…", w.bind(p.do.AddEntry)})}
	for i := len(steps) - 1; i >= 0; i-- {
		if len(items) > p.entriesShown {
			return append(items, p.heading("", action{"Show earlier entries", func() {
				p.entriesShown *= 3
				p.story.SetItems(p.items())
			}}))
		}
		if steps[i].Entry != nil {
			items = append(items, p.entryItem(&steps[i]))
		}
	}
	if len(items) == 1 {
		items = append(items, p.line("", "None yet. Type –7 above for a wound.", ""))
	}
	return items
}

func (p *panel) entryItem(step *replay.Step) widgets.Item {
	w, e := p.w, step.Entry
	text := w.teller().Entry(e, step)
	if step.Fault != replay.NoFault {
		text += ". " + step.Fault.String()
	}
	return p.editable(p.line(prose.Join(", ", w.teller().Date(e.Day), prose.Secrecy(e)), text, ""), step.Fault != replay.NoFault,
		func() { p.do.EditEntry(w, e) }, func() { w.deleteEntry(e) })
}
